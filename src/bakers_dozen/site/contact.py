"""The addresses that a site's owner gives: their contact, and the site's own."""

import re

from bakers_dozen.model.errors import InputError

MAX_LENGTH = 2000
_ADDRESS = re.compile(r"https?://[^\s/\\?#]+([/?#]\S*)?|mailto:[^\s@?]+@[^\s@?]+(\?\S*)?", re.I)
_SITE = re.compile(r"https?://[^\s/\\?#]+(/[^\s\\?#]*)?", re.I)


def check_contact(contact: str) -> str:
    """The address, trimmed. Only schemes that cannot run code in the page are taken."""
    address = contact.strip()
    if len(address) > MAX_LENGTH:
        raise InputError(f"the contact is too long: the limit is {MAX_LENGTH:,} characters")
    if not (address.isprintable() and _ADDRESS.fullmatch(address)):
        raise InputError(
            f"the contact {contact!r} is not a web or mail link: write one without spaces, "
            "like https://example.org/contact or mailto:cards@example.org"
        )
    return address


def check_site_url(url: str) -> str:
    """The address of the site's folder, ending in a slash."""
    address = url.strip()
    if len(address) > MAX_LENGTH:
        raise InputError(f"the site's address is too long: the limit is {MAX_LENGTH:,} characters")
    if not (address.isprintable() and _SITE.fullmatch(address)):
        raise InputError(
            f"{url!r} is not the address of a site's folder: write one without spaces, "
            "? or #, like https://example.org/cards/"
        )
    return address.removesuffix("/index.html").removesuffix("/") + "/"
