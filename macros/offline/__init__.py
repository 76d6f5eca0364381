"""What lets a built site work with no network: a service worker, a web app, and a zip to double-click."""

from .delivery import Delivery
from .publish import WORKER

__all__ = ["WORKER", "Delivery"]
