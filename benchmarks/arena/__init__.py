"""Every figure of docs/opponents.md, from one run with sizes fixed beforehand."""
