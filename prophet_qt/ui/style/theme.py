"""Colours, and the style of panels and dialogs. A test holds every pair of text and ground to WCAG AA."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette


class Theme(NamedTuple):
    window: str
    paper: str
    band: str
    line: str
    ink: str
    muted: str
    accent: str
    hit: str  # the ground of an exact bid
    current: str  # the ground of the round in play
    bad: str
    series: tuple[str, ...]  # one for each seat


LIGHT = Theme(
    *(
        "#f3eddf",
        "#fffcf4",
        "#e9e1cd",
        "#cfc4a9",
        "#26222b",
        "#5d5648",
        "#17633f",
        "#dcefd6",
        "#fbeab8",
        "#a51d25",
    ),
    ("#b8420f", "#6a3fb5", "#0b6f78", "#8a6200", "#b3205a", "#2c7025", "#1f5bb8", "#554b42"),
)
DARK = Theme(
    *(
        "#1e2227",
        "#282d34",
        "#343b44",
        "#4b5460",
        "#f1ecdf",
        "#b9b6ab",
        "#84d6a5",
        "#24452f",
        "#4a3f1c",
        "#ffa39c",
    ),
    ("#ff9c66", "#c0a1ff", "#5fd3dc", "#f0c850", "#ff8fb8", "#8fd981", "#8ab8ff", "#d2c7ba"),
)

# On the felt the colours are the same by day and by night.
FELTS = {
    "green": ("#237a4e", "#0b3823"),
    "blue": ("#2a6aa0", "#0d2743"),
    "wine": ("#8e3048", "#3a0f1c"),
    "slate": ("#586574", "#1d232b"),
}
CREAM, GOLD, NIGHT, DIM = "#fffaec", "#f6c344", "#1b1c26", "#d5dccf"
PLATE = "#15201d"
MET, OVER, SHORT = "#9fe3a8", "#ffb0a3", "#fffaec"


def palette(theme: Theme) -> QPalette:
    role, result = QPalette.ColorRole, QPalette(QColor(theme.paper), QColor(theme.window))
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.paper, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.window, (role.AlternateBase,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    faded = QColor(theme.ink)
    faded.setAlpha(110)
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return result


def style_sheet(theme: Theme, scale: float = 1.0) -> str:
    """For dialogs, and with a `scale` for the panels that grow with the table."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    QLabel, QPushButton, QCheckBox, QRadioButton, QComboBox, QLineEdit, QSpinBox, QTabBar, QAbstractItemView
        {{ font-size: {px(14)}; }}
    QToolBar {{ background: {theme.window}; border: 0; border-bottom: 1px solid {theme.line}; padding: 2px 4px 4px;
        spacing: 5px; }}
    QToolBar QToolButton {{ background: {theme.band}; color: {theme.ink}; font-size: 14px; border-radius: 7px;
        border: 1px solid {theme.band}; padding: 2px 10px; }}
    QToolBar QToolButton:hover, QToolBar QToolButton:checked {{ border-color: {theme.muted}; }}
    QToolBar QToolButton:disabled {{ color: {theme.line}; background: {theme.window}; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QLabel#title {{ font-size: {px(23)}; font-weight: 700; }}
    QLabel#heading {{ font-size: {px(16)}; font-weight: 700; }}
    QLabel#muted {{ color: {theme.muted}; }}
    QLabel#good {{ color: {theme.accent}; font-weight: 700; }}
    QLabel#bad {{ color: {theme.bad}; font-weight: 700; }}
    QFrame#card {{ background: {theme.paper}; border: 1px solid {theme.line}; border-radius: {px(14)}; }}
    QPushButton {{ background: {theme.band}; color: {theme.ink}; border: {px(2)} solid {theme.band};
        border-radius: {px(8)}; padding: {px(5)} {px(14)}; outline: 0; }}
    QPushButton:hover {{ border-color: {theme.line}; }}
    QPushButton#primary {{ background: {GOLD}; border-color: {GOLD}; color: {NIGHT}; font-weight: 700; }}
    QPushButton#primary:hover {{ background: #ffd76e; }}
    QPushButton#key, QPushButton#cell {{ font-size: {px(19)}; font-weight: 700; padding: {px(8)} 0; }}
    QPushButton#cell {{ padding: 0; background: {theme.window}; }}
    QPushButton#cell:checked {{ background: {GOLD}; color: {NIGHT}; border-color: {theme.ink}; }}
    QPushButton:focus, QPushButton#primary:focus {{ border-color: {theme.ink}; }}
    QPushButton:disabled, QPushButton#primary:disabled
        {{ color: {theme.line}; background: {theme.window}; border-color: {theme.band}; }}
    """
