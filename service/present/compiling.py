"""Jinja, with short cuts for what a page does hundreds of times. They change no template's text."""

import re
from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame, optimizeconst
from jinja2.runtime import Context, Macro
from jinja2.visitor import NodeTransformer
from markupsafe import Markup, escape

TRANSLATING_FILTER = "translated"
_has_html_signs = re.compile("[&<>'\"]").search


class _TranslateByFilter(NodeTransformer):
    """`_("Hello")` becomes `"Hello"|translated`. Jinja applies a filter to a constant once, as it compiles."""

    def visit_Call(self, call: nodes.Call) -> nodes.Node:  # noqa: N802
        self.generic_visit(call)
        if call.node != nodes.Name("_", "load"):
            return call
        [text] = call.args
        where = {"lineno": call.lineno, "environment": call.environment}
        return nodes.Filter(text, TRANSLATING_FILTER, [], call.kwargs, None, call.dyn_kwargs, **where)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(_TranslateByFilter().visit(node), frame)
        self.writeline("escape = environment.escape_for_output")

    @optimizeconst
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        """`a.b` calls on Jinja only when there is no such attribute."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing else environment.getitem(owner, {node.attr!r}))")


class _Context(Context):
    def call(
        self, callee: Callable[..., Any], /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kwargs: Any
    ) -> Any:
        """Jinja's own asks each callee in four ways whether it wants the context."""
        if type(callee) is Macro:
            return callee(self.eval_ctx, *args, **kwargs)
        if hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, _loop_vars=_loop_vars, _block_vars=_block_vars, **kwargs)
        return callee(*args, **kwargs)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is slow to copy, which every include and import does. Our globals never change."""
        return {**self.globals, **(d or {})}

    @staticmethod
    def escape_for_output(value: Any) -> Any:
        """The result is only ever joined to other text, so it need not be made a `Markup`."""
        kind = type(value)
        if kind is Markup or (kind is str and not _has_html_signs(value)):
            return value
        return str(value) if kind is int else escape(value)
