"""The JSON API. Every change can be sent twice with the effect of once."""
