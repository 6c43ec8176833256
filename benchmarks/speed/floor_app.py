"""The floor: the least that Flask can do for a turn. One read, and one locked transaction of three statements."""

import os
import threading

import psycopg
from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue

app = Flask(__name__)
_own = threading.local()


def _connection() -> psycopg.Connection[tuple[int]]:
    if not hasattr(_own, "connection"):
        _own.connection = psycopg.connect(os.environ["DATABASE_URL"], autocommit=True)
    connection: psycopg.Connection[tuple[int]] = _own.connection
    return connection


@app.get("/<int:match>")
def page(match: int) -> str:
    [(moves,)] = _connection().execute("SELECT moves FROM matches WHERE id = %s", [match])
    return f"<!doctype html><title>Match</title><p>{moves} moves</p>"


@app.post("/<int:match>")
def move(match: int) -> ResponseReturnValue:
    db = _connection()
    with db.transaction():
        [(moves,)] = db.execute("SELECT moves FROM matches WHERE id = %s FOR UPDATE", [match])
        db.execute("UPDATE matches SET moves = %s WHERE id = %s", [moves + 1, match])
        db.execute("INSERT INTO log VALUES (%s, %s, %s)", [match, moves, request.form["move"]])
    return redirect(f"/{match}", 303)
