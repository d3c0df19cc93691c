"""Every list comes a page at a time."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination

from referee.requests import LARGEST_COUNT
from tento.api.fields import Strict


class Pages(PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 1000

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        return []  # `PageQuery` states them, with their bounds


class PageQuery(Strict):
    page = serializers.IntegerField(min_value=1, max_value=LARGEST_COUNT, default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=Pages.max_page_size, default=Pages.page_size)

    def to_internal_value(self, data: Any) -> Any:
        if repeated := [name for name, values in data.lists() if len(values) > 1]:
            raise serializers.ValidationError({repeated[0]: [_("Give it only once.")]})
        return super().to_internal_value(data.dict())
