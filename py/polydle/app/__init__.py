"""What the screens show and do, without a DOM: sessions, saves and links."""
