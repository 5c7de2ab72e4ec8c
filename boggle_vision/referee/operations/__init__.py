"""What can be asked of the referee. Every change can be sent twice with the effect of once."""
