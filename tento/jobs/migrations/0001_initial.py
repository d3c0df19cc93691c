import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import tento.jobs.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("who", models.CharField(blank=True, max_length=120)),
                ("title", models.TextField()),
                ("task", models.CharField(max_length=200)),
                ("params", models.JSONField(blank=True, default=dict)),
                ("language", models.CharField(max_length=12)),
                ("next_path", models.TextField(blank=True)),
                ("live_version", models.PositiveBigIntegerField(default=0)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=12,
                    ),
                ),
                ("attempt", models.PositiveIntegerField(default=1)),
                ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField(default=tento.jobs.models.next_expiry)),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                (
                    "failure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("refused", "Refused"),
                            ("error", "Tento ran into an error. The details are in the server's log."),
                            ("too_long", "It took too long and was stopped. Try a smaller part at a time."),
                            ("interrupted", "The work was interrupted before it ended."),
                            (
                                "unattended",
                                "The work never started: Tento was restarted, or the server's worker is down.",
                            ),
                        ],
                        max_length=12,
                    ),
                ),
                ("refusal", models.TextField(blank=True)),
                ("filename", models.TextField(blank=True)),
                ("content_type", models.TextField(blank=True)),
                ("content", models.BinaryField(default=b"")),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="tournament.tournament"
                    ),
                ),
            ],
        ),
    ]
