"""The commands kinds and solvers."""

import json

import click

from pencilsat.cli.options import example, shared
from pencilsat.cli.settings import YES, Settings
from pencilsat.encoder.errors import InputError
from pencilsat.encoder.puzzles.registry import find_kind, kind_names
from pencilsat.search.catalogue import catalogue
from pencilsat.search.incremental import QUICK_SOLVER, STRONG_SOLVER


@click.command(epilog=example("pencilsat kinds"))
@shared("json")
def kinds(settings: Settings) -> int:
    """List the kinds of puzzle, their other names and their rules."""
    for name in kind_names():
        try:
            kind = find_kind(name)[0]
        except InputError as error:
            click.echo(f"pencilsat: {error}", err=True)
            continue
        if settings.as_json:
            rules = {rule: known.default for rule, known in kind.known_rules.items()}
            click.echo(json.dumps({"kind": name, "aliases": list(kind.aliases), "rules": rules}))
            continue
        click.echo(f"{name:<16}{(kind.__doc__ or '').strip().partition(chr(10))[0]}")
        if kind.aliases:
            click.echo(f"{'':<16}also: {', '.join(kind.aliases)}")
        for rule, (meaning, default, _) in kind.known_rules.items():
            click.echo(f"{'':<16}--rule {rule}={f'yes|no (default {default}): ' if default else ''}{meaning}")
    return YES


@click.command(epilog=example("pencilsat solvers"))
@shared("json")
def solvers(settings: Settings) -> int:
    """List the bundled solvers, and the solver programs that are installed."""
    if not settings.as_json:
        click.echo(f"The default is {QUICK_SOLVER}, and {STRONG_SOLVER} once a board proves hard.")
    for info in catalogue():
        option = "--solver" if info.bundled else "--external"
        note = f"not offered: {info.note}" if info.bundled and not info.available else info.note
        click.echo(
            json.dumps(info._asdict()) if settings.as_json else f"{option:<11}{info.name:<16}{note}".rstrip()
        )
    return YES
