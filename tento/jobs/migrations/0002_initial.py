import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("jobs", "0001_initial"),
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="tournament.tournament"
            ),
        ),
    ]
