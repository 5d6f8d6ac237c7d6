"""The lobby's pictures. Nothing here is imported until the first frame is on the screen."""
