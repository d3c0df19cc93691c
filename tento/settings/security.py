"""What the profile decides, and the limits on a request. docs/access.md explains them."""

from tento.settings import environment

PROFILE = environment.profile()
_HOSTED = PROFILE == "hosted"
_MEGABYTE = 2**20

NAMED_HOSTS = environment.named_hosts()
ALLOWED_HOSTS = NAMED_HOSTS if _HOSTED else ["*"]  # in a hall, tento.security.hosts narrows this to private names

SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _HOSTED else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _HOSTED
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HOSTED else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _HOSTED
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HOSTED else None  # on plain HTTP, Chromium logs it as an error
CSRF_FAILURE_VIEW = "tento.security.errors.csrf_failure"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 30 * 24 * 3600

LARGEST_BODY = 2 * _MEGABYTE  # to the API, or from anybody who is not signed in
LARGEST_UPLOAD = 256 * _MEGABYTE  # room for the largest tournament file
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * _MEGABYTE  # a form without its files: a sign-up list under review is in one
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
