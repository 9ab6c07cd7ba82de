"""What a game's panels and previews show, as plain values."""

from wending.conformance.play import offers_in


def card_readouts(game, id):
    """The texts on the GM's status card with this id, by label."""
    return {each.label: each.text for found in game.look("status").cards if found.id == id for each in found.readouts}


def chances(preview):
    """A preview's percentages, by label."""
    return {each.label: each.percent for each in preview.chances}


def status(game, by=None):
    """The texts of the status panel's readouts, by label."""
    return {each.label: each.text for each in game.look("status", by=by).readouts}


def offered(game, slot, target="", by=None):
    """A panel's offers, by title."""
    return {offer.title: offer for offer in offers_in([game.look(slot, target, by)])}
