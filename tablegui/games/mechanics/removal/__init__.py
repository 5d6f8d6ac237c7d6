"""The removal family: call some faces, and every die that shows one leaves its cup."""
