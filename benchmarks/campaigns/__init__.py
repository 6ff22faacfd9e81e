"""Bots that play whole campaigns through the console's verbs, in fake time."""
