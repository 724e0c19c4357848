"""Reading a scoring formula and working it out, in exact fractions."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from simpleeval import SimpleEval

from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.engine.scoring import FormulaError

LONGEST = 200  # characters. It also bounds how deep a formula nests and how large its numbers grow
MOST_POINTS = 1_000_000

_WORDS = ("bid", "tricks", "off", "cards")
_FUNCTIONS = ("min", "max", "when")
_SIGNS = {sign: sign for sign in ("+", "-", "*", "/", "(", ")", ",", "<", "<=", "==", "!=", ">=", ">")}
_SIGNS |= {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", ":": "/", ";": ","}
_SIGNS |= {"≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
_PIECE = re.compile(rf"{_NUMBER.pattern}|[^\W\d]\w*|[<>=!]=|<>|\*\*|//|\S")
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.GtE: operator.ge,
    ast.Gt: operator.gt,
}


def read(text: object, *, made: bool) -> Callable[[int, int, int], int]:
    """The points by bid, tricks and cards. Reading and working out both raise FormulaError."""
    if not isinstance(text, str):
        raise FormulaError(Message("It must be text, not {value}.", value=excerpt(text)), made)
    if len(text) > LONGEST:
        raise FormulaError(Message("It may have at most {limit} characters.", limit=LONGEST), made)
    return _read(text, made)


@lru_cache(maxsize=64)
def _read(text: str, made: bool) -> Callable[[int, int, int], int]:
    pieces = _PIECE.findall(text.lower())
    try:
        tree = _tree(pieces)
    except ProphetError as error:
        raise FormulaError(error.message, made) from None
    used = [word for word in _WORDS if word in pieces]

    @cache  # most formulas use one or two words, and so have few values
    def worth(*values: int) -> Fraction:
        evaluator = SimpleEval(_OPERATORS, {"min": min, "max": max}, dict(zip(used, values, strict=True)))
        return Fraction(evaluator.eval(text, previously_parsed=tree))

    def points(bid: int, tricks: int, cards: int) -> int:
        values = {"bid": bid, "tricks": tricks, "off": abs(bid - tricks), "cards": cards}
        try:
            result = worth(*(values[word] for word in used))
        except ZeroDivisionError:
            fault = Message("it divides by 0")
        else:
            if abs(result) > MOST_POINTS:
                fault = Message("it gives more than {limit} points", limit=MOST_POINTS)
            elif result.denominator == 1:
                return int(result)
            else:
                fault = Message("it gives {points}, which is no whole number", points=str(result)[:40])
        where = Message(
            "For bid {bid}, tricks {tricks} and cards {cards} {fault}.",
            bid=bid,
            tricks=tricks,
            cards=cards,
            fault=fault,
        )
        raise FormulaError(where, made)

    return points


def _tree(pieces: Sequence[str]) -> ast.expr:
    _check_order(pieces)
    numbers = {f"n{place}": Fraction(piece) for place, piece in enumerate(pieces) if _NUMBER.fullmatch(piece)}
    source = " ".join(f"n{at}" if f"n{at}" in numbers else _SIGNS.get(each, each) for at, each in enumerate(pieces))

    class Exact(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return ast.Constant(numbers[node.id]) if node.id in numbers else node  # type: ignore[arg-type]

        def visit_Call(self, node: ast.Call) -> ast.expr:
            self.generic_visit(node)
            assert isinstance(node.func, ast.Name)
            if node.func.id != "when":
                if len(node.args) < 2:
                    raise ProphetError(Message("“{word}” takes two values or more.", word=node.func.id))
                return node
            if len(node.args) != 3:
                raise ProphetError(Message("“when” takes three things: a condition, then and otherwise."))
            return ast.IfExp(*node.args)  # so that the branch not taken may divide by 0

    tree: ast.expr = Exact().visit(ast.parse(source, mode="eval").body)
    return tree


def _check_order(pieces: Sequence[str]) -> None:
    """Values and signs must take turns. Nothing else reaches Python's parser, whose errors name no word."""
    if not pieces:
        raise ProphetError(Message("It is empty. Write 0 for no points."))
    brackets: list[bool] = []  # the open ones, and whether each is a function's
    wants_value, last = True, ""
    for piece in pieces:
        sign = _SIGNS.get(piece)
        if piece == "=":
            raise ProphetError(Message("“=” cannot stand here. To compare two things, write ==."))
        if not (sign or piece in (*_WORDS, *_FUNCTIONS) or _NUMBER.fullmatch(piece)):
            raise ProphetError(Message("{word} is not a word or sign that a formula can have.", word=excerpt(piece)))
        if last in _FUNCTIONS:
            fits = sign == "("
        elif wants_value:
            fits = sign in (None, "(", "+", "-")
        else:
            fits = {None: False, "(": False, ")": bool(brackets), ",": brackets[-1:] == [True]}.get(sign, True)
        if not fits and last:
            raise ProphetError(Message("{word} cannot follow {last}.", word=excerpt(piece), last=excerpt(last)))
        if not fits:
            raise ProphetError(Message("It cannot begin with {word}.", word=excerpt(piece)))
        if sign == "(":
            brackets.append(last in _FUNCTIONS)
        elif sign == ")":
            brackets.pop()
        wants_value, last = piece in _FUNCTIONS or sign not in (None, ")"), piece
    if wants_value:
        raise ProphetError(Message("Something is missing after {last}.", last=excerpt(last)))
    if brackets:
        raise ProphetError(Message("A closing bracket is missing."))
