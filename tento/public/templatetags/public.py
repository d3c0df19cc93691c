"""A dupla's players, as a hall reads them."""

from django import template

from tento.public.names import unless_named_in

register = template.Library()
register.filter(unless_named_in)
