import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("referee", "0001_initial"),
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="helpcall",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="help_calls", to="tournament.match"
            ),
        ),
        migrations.AddField(
            model_name="incident",
            name="entry",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="incidents", to="tournament.entry"
            ),
        ),
        migrations.AddField(
            model_name="incident",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="incidents", to="tournament.match"
            ),
        ),
        migrations.AddField(
            model_name="parkedevents",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="parked", to="tournament.match"
            ),
        ),
        migrations.AddConstraint(
            model_name="helpcall",
            constraint=models.UniqueConstraint(
                condition=models.Q(("answered_at", None)), fields=("match",), name="one_call_waits_for_a_match"
            ),
        ),
        migrations.AddConstraint(
            model_name="incident",
            constraint=models.UniqueConstraint(
                condition=models.Q(("uid", ""), _negated=True),
                fields=("match", "uid"),
                name="an_incident_is_stored_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="parkedevents",
            constraint=models.UniqueConstraint(fields=("match", "digest"), name="taps_are_parked_once"),
        ),
        migrations.AddConstraint(
            model_name="parkedevents",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("outcome", ""), ("settled_at", None)),
                    models.Q(models.Q(("outcome", ""), _negated=True), ("settled_at__isnull", False)),
                    _connector="OR",
                ),
                name="settled_taps_have_an_outcome",
            ),
        ),
    ]
