"""How a draw is made, and changed by hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.formats import Options
from tournament.models import Stage

HIGHEST_LOT = 10**9 - 1


class LotForm(forms.Form):
    lot = forms.IntegerField(
        label=_("Lot number"),
        help_text=_("Leave it empty and Tento picks one. The same list and the same number always give the same draw."),
        min_value=0,
        max_value=HIGHEST_LOT,
        required=False,
    )


class DrawForm(LotForm):
    """Asks about seeds and clubs only where there are any."""

    method = forms.ChoiceField(
        label=_("How to draw"),
        choices=[("lot", _("All by lot")), ("seed", _("Seeds kept apart, the rest by lot"))],
        widget=forms.RadioSelect,
    )
    keep_clubs_apart = forms.BooleanField(label=_("Keep duplas of the same club apart"), required=False)

    def __init__(self, data: Mapping[str, Any] | None, stage: Stage) -> None:
        self.options = stage.draw_options
        super().__init__(data, initial=self.options.to_json())
        entries = stage.tournament.entries
        before = stage.tournament.stages.filter(number=stage.number - 1).first()
        self.after_groups = before is not None and before.format == Stage.Format.GROUPS  # their places seed them
        if not entries.exclude(club="").exists():
            del self.fields["keep_clubs_apart"]
        if before is None and entries.exclude(seed=None).exists():
            self.initial["method"] = "seed"
        elif before is None or self.after_groups:
            del self.fields["method"]
        else:
            choices = [("lot", _("All by lot")), ("seed", _("By their places in the stage before"))]
            self.fields["method"] = forms.ChoiceField(label=_("How to draw"), choices=choices, widget=forms.RadioSelect)
            self.initial["method"] = "seed"

    @property
    def has_questions(self) -> bool:
        return self.fields.keys() != LotForm.base_fields.keys()

    def chosen_options(self) -> Options:
        return replace(self.options, **{name: value for name, value in self.cleaned_data.items() if name != "lot"})


class SwapForm(forms.Form):
    def __init__(self, data: Mapping[str, Any] | None, stage: Stage) -> None:
        super().__init__(data)
        draw = stage.draw
        entries = stage.tournament.entries.filter(number__in=(draw.rounds[-1] if draw.rounds else draw).entries)
        self.fields["entry"] = forms.ModelChoiceField(entries, label=_("This dupla"), to_field_name="number")
        self.fields["other"] = forms.ModelChoiceField(entries, label=_("Changes places with"), to_field_name="number")
        self.fields["reason"] = forms.CharField(label=_("Reason (optional)"), max_length=200, required=False)

    def clean(self) -> None:
        if "entry" in self.cleaned_data and self.cleaned_data["entry"] == self.cleaned_data.get("other"):
            self.add_error("other", _("Choose two different duplas."))
