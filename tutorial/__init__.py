"""Tavola teaches the rules of backgammon by letting you break them."""
