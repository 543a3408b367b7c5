"""Keeping the site for offline use, and offering a new release."""

from polydle.app.app import App


def go_offline(app: App) -> None:
    """Start caching the site, and keep `app.offline_state` and `app.offers_update` up to date."""

    def follow(state: str, is_update_waiting: bool) -> None:
        app.offline_state, app.offers_update = state, is_update_waiting

    def update() -> None:
        app.set_bookmark()
        offline.apply_update()

    offline = app.platform.start_offline(app.scope.callback(follow))
    app.scope.on("update", update)
    app.scope.on("update-later", lambda: follow(app.offline_state, False))
    app.scope.on("fetch-solver", offline.fetch_solver)
