import django.contrib.auth.models
import django.contrib.auth.validators
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tournament.models.key


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=120, verbose_name="club name")),
                ("logo", models.BinaryField(default=b"")),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("name", models.CharField(max_length=370, verbose_name="name")),
                ("club", models.CharField(blank=True, max_length=120, verbose_name="club")),
                ("seed", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="seed")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Entered"),
                            ("waiting", "On the waiting list"),
                            ("withdrawn", "Withdrawn"),
                            ("expelled", "Expelled"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("checked_in", models.BooleanField(default=False, verbose_name="checked in")),
                ("paid", models.BooleanField(default=False, verbose_name="paid")),
                ("place", models.PositiveIntegerField(blank=True, null=True)),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=120, verbose_name="name")),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("single", "Single elimination"),
                            ("double", "Double elimination"),
                            ("groups", "Groups"),
                            ("swiss", "Swiss"),
                        ],
                        max_length=8,
                        verbose_name="format",
                    ),
                ),
                ("options", models.JSONField(blank=True, default=dict)),
                ("rules", models.JSONField(blank=True, default=dict)),
                ("finals_from", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("finals_rules", models.JSONField(blank=True, default=dict)),
                ("shortenings", models.JSONField(blank=True, default=list)),
                ("stored_draw", models.JSONField(blank=True, null=True)),
                ("drawn_at", models.DateTimeField(blank=True, null=True)),
                ("complete", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                ("first_name", models.CharField(blank=True, max_length=150, verbose_name="first name")),
                ("last_name", models.CharField(blank=True, max_length=150, verbose_name="last name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email address")),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                ("date_joined", models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined")),
                ("name", models.CharField(blank=True, max_length=120, verbose_name="name")),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Log",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("referee", "Referee's pad"),
                            ("players", "Players' phone"),
                            ("paper", "Typed in at the desk"),
                        ],
                        max_length=8,
                    ),
                ),
                ("rules", models.JSONField()),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sealed", models.BooleanField(default=False)),
                ("flag", models.JSONField(blank=True, null=True)),
                ("set_aside_at", models.DateTimeField(blank=True, null=True)),
                ("set_aside_for", models.TextField(blank=True)),
                (
                    "entry_a",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="tournament.entry"
                    ),
                ),
                (
                    "entry_b",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="tournament.entry"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("secret", models.CharField(default=tournament.models.key.new_secret, max_length=32, unique=True)),
                ("key", models.CharField(max_length=40)),
                (
                    "bracket",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("winners", "Winners' bracket"),
                            ("losers", "Losers' bracket"),
                            ("final", "Grand final"),
                            ("third", "Third place"),
                            ("consolation", "Consolation bracket"),
                        ],
                        max_length=12,
                    ),
                ),
                ("group", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("round", models.PositiveSmallIntegerField()),
                ("position", models.PositiveIntegerField()),
                ("wave", models.PositiveSmallIntegerField()),
                ("to_final", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("conditional", models.BooleanField(default=False)),
                ("sources", models.JSONField(default=list)),
                ("skipped", models.BooleanField(default=False)),
                ("ready_at", models.DateTimeField(blank=True, null=True)),
                ("edition", models.PositiveIntegerField(default=0)),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("called_at", models.DateTimeField(blank=True, null=True)),
                ("seated_at", models.DateTimeField(blank=True, null=True)),
                ("seated_rules", models.JSONField(blank=True, null=True)),
                ("printed_as", models.JSONField(blank=True, null=True)),
                ("holder", models.CharField(blank=True, max_length=128)),
                ("holder_name", models.CharField(blank=True, max_length=120)),
                ("heard_at", models.DateTimeField(blank=True, null=True)),
                ("games", models.JSONField(blank=True, default=list)),
                ("score", models.JSONField(blank=True, null=True)),
                ("over", models.BooleanField(default=False)),
                ("time_up_at", models.DateTimeField(blank=True, null=True)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                (
                    "entry_a",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.entry",
                    ),
                ),
                (
                    "entry_b",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="tournament.entry",
                    ),
                ),
                (
                    "log",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="tournament.log",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="log",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="logs", to="tournament.match"
            ),
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("winner", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "ending",
                    models.CharField(
                        choices=[
                            ("games", "Played out"),
                            ("time", "On time"),
                            ("sanction", "By a sanction"),
                            ("forfeit", "W.O."),
                        ],
                        max_length=8,
                    ),
                ),
                ("games_a", models.PositiveSmallIntegerField()),
                ("games_b", models.PositiveSmallIntegerField()),
                ("scores", models.JSONField(blank=True, null=True)),
                ("games_to_win", models.PositiveSmallIntegerField()),
                ("automatic", models.BooleanField(default=False)),
                ("note", models.TextField(blank=True)),
                ("confirmed_by", models.CharField(blank=True, max_length=120)),
                ("confirmed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("voided_at", models.DateTimeField(blank=True, null=True)),
                (
                    "log",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="tournament.log"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="tournament.match"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="result",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="tournament.result",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="tournament.stage"
            ),
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=60, unique=True)),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("date", models.DateField(verbose_name="date")),
                ("place", models.CharField(blank=True, max_length=120, verbose_name="place")),
                ("time_zone", models.CharField(default="America/Sao_Paulo", max_length=64, verbose_name="time zone")),
                ("rules", models.JSONField(blank=True, default=dict)),
                ("scoring", models.JSONField(blank=True, default=dict)),
                ("published", models.BooleanField(default=False, verbose_name="published")),
                (
                    "players_may_score",
                    models.BooleanField(default=False, verbose_name="players may keep score on a phone"),
                ),
                (
                    "confirm_referees",
                    models.BooleanField(default=False, verbose_name="the desk confirms referees' results"),
                ),
                (
                    "tables",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="tables",
                    ),
                ),
                ("closed_tables", models.JSONField(blank=True, default=list)),
                (
                    "tolerance",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[django.core.validators.MaxValueValidator(240)],
                        verbose_name="W.O. tolerance, in minutes",
                    ),
                ),
                ("calls_held", models.BooleanField(default=False)),
                ("retired_number", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("reopened", models.BooleanField(default=False)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("live_version", models.PositiveBigIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tournaments", to="tournament.club"
                    ),
                ),
            ],
            options={
                "ordering": ["-date", "-pk"],
            },
        ),
        migrations.AddField(
            model_name="stage",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="stages", to="tournament.tournament"
            ),
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveSmallIntegerField(default=0)),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("registration", models.CharField(blank=True, max_length=30, verbose_name="registration number")),
                ("reserve", models.BooleanField(default=False, verbose_name="reserve")),
                (
                    "entry",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="tournament.entry",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="players", to="tournament.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="tournament.tournament"
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="tournament.tournament"
            ),
        ),
        migrations.CreateModel(
            name="AuditLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("who", models.CharField(blank=True, max_length=120)),
                ("deed", models.CharField(max_length=32)),
                ("details", models.JSONField(blank=True, default=dict)),
                ("reason", models.TextField(blank=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="audit", to="tournament.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="AccessKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("organiser", "Organiser"),
                            ("desk", "Desk"),
                            ("referee", "Referee"),
                            ("players", "Players at the table"),
                        ],
                        max_length=12,
                    ),
                ),
                ("label", models.CharField(blank=True, max_length=120)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("secret", models.CharField(blank=True, max_length=32)),
                ("issued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revoked_at", models.DateTimeField(blank=True, null=True)),
                (
                    "issued_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="keys",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="keys", to="tournament.club"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keys",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["issued_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seq", models.PositiveIntegerField()),
                ("uid", models.CharField(blank=True, max_length=128)),
                ("data", models.JSONField()),
                ("author", models.CharField(blank=True, max_length=120)),
                ("received_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "log",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="tournament.log",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
                "constraints": [
                    models.UniqueConstraint(fields=("log", "seq"), name="one_event_at_a_place"),
                    models.UniqueConstraint(
                        condition=models.Q(("uid", ""), _negated=True),
                        fields=("log", "uid"),
                        name="an_event_is_stored_once",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("organiser", "Organiser"),
                            ("desk", "Desk"),
                            ("referee", "Referee"),
                            ("players", "Players at the table"),
                        ],
                        max_length=12,
                        verbose_name="role",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="tournament.club"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "user"), name="one_role_in_a_club"),
                    models.CheckConstraint(
                        condition=models.Q(("role", "players"), _negated=True), name="players_have_no_account"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("voided_at", None)), fields=("match",), name="one_result_in_force"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("winner__isnull", False), ("winner__lte", 1)),
                    models.Q(("ending", "forfeit"), ("winner", None)),
                    _connector="OR",
                ),
                name="only_a_double_walkover_has_no_winner",
            ),
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("tournament", "number"), name="stage_numbers_differ"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                condition=models.Q(("registration", ""), _negated=True),
                fields=("tournament", "registration"),
                name="a_registered_player_enters_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("tournament", "number"), name="match_numbers_differ"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(fields=("stage", "key"), name="one_match_for_a_fixture"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("called_at__isnull", False), ("result__isnull", True)),
                fields=("tournament", "table"),
                name="one_match_on_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("entry_a", models.F("entry_b")), _negated=True), name="nobody_plays_themselves"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("called_at__isnull", True), ("table__isnull", False), _connector="OR"),
                name="a_call_names_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("result__isnull", True),
                    models.Q(("entry_a__isnull", False), ("entry_b__isnull", False)),
                    _connector="OR",
                ),
                name="a_result_has_two_sides",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("tournament", "number"), name="entry_numbers_differ"),
        ),
    ]
