"""The catalogue of what can be printed, for the desk and the API alike.

document = DOCUMENTS["scoresheets"]
choices = document.checked(tournament, {"stage": 1, "round": 2})
job = start_document(tournament, actor, document, choices, origin(request))
"""

from tento.documents.catalogue import DOCUMENTS, Document
from tento.documents.choices import ChoicesForm
from tento.documents.making import make_document, start_document

__all__ = ["DOCUMENTS", "ChoicesForm", "Document", "make_document", "start_document"]
