import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="HelpCall",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("called_by", models.CharField(blank=True, max_length=120)),
                ("called_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("answered_by", models.CharField(blank=True, max_length=120)),
                ("answered_at", models.DateTimeField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="help_calls", to="tournament.match"
                    ),
                ),
            ],
            options={
                "ordering": ["called_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("answered_at", None)), fields=("match",), name="one_call_waits_for_a_match"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Incident",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("player", models.CharField(blank=True, max_length=120)),
                ("code", models.CharField(max_length=32)),
                ("sanction", models.CharField(max_length=12)),
                ("note", models.TextField(blank=True)),
                ("uid", models.CharField(blank=True, max_length=128)),
                ("logged_by", models.CharField(blank=True, max_length=120)),
                ("logged_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("withdrawn_at", models.DateTimeField(blank=True, null=True)),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="incidents", to="tournament.entry"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="incidents", to="tournament.match"
                    ),
                ),
            ],
            options={
                "ordering": ["logged_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("uid", ""), _negated=True),
                        fields=("match", "uid"),
                        name="an_incident_is_stored_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ParkedEvents",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("edition", models.PositiveIntegerField()),
                ("after", models.PositiveIntegerField()),
                ("events", models.JSONField()),
                ("digest", models.CharField(max_length=64)),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("held", "Another device held the match"),
                            ("stale", "The match had moved on"),
                            ("settled", "The desk had settled or changed the match"),
                            ("rules", "The rules refused one of them"),
                        ],
                        max_length=8,
                    ),
                ),
                ("message", models.TextField(blank=True)),
                ("author", models.CharField(blank=True, max_length=120)),
                ("parked_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "outcome",
                    models.CharField(
                        blank=True, choices=[("applied", "Applied"), ("dismissed", "Dismissed")], max_length=10
                    ),
                ),
                ("settled_by", models.CharField(blank=True, max_length=120)),
                ("settled_at", models.DateTimeField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parked", to="tournament.match"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "parked events",
                "ordering": ["parked_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "digest"), name="taps_are_parked_once"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("outcome", ""), ("settled_at", None)),
                            models.Q(models.Q(("outcome", ""), _negated=True), ("settled_at__isnull", False)),
                            _connector="OR",
                        ),
                        name="settled_taps_have_an_outcome",
                    ),
                ],
            },
        ),
    ]
