"""Colours, and the style of panels and dialogs. A test holds every pair of text and ground to WCAG AA."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from prophet_qt.assets import RESOURCES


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
    window="#f3eddf",
    paper="#fffcf4",
    band="#e9e1cd",
    line="#cfc4a9",
    ink="#26222b",
    muted="#5d5648",
    accent="#17633f",
    hit="#dcefd6",
    current="#fbeab8",
    bad="#a51d25",
    series=("#b8420f", "#6a3fb5", "#0b6f78", "#8a6200", "#b3205a", "#2c7025", "#1f5bb8", "#554b42"),
)
DARK = Theme(
    window="#1e2227",
    paper="#282d34",
    band="#343b44",
    line="#4b5460",
    ink="#f1ecdf",
    muted="#b9b6ab",
    accent="#84d6a5",
    hit="#24452f",
    current="#4a3f1c",
    bad="#ffa39c",
    series=("#ff9c66", "#c0a1ff", "#5fd3dc", "#f0c850", "#ff8fb8", "#8fd981", "#8ab8ff", "#d2c7ba"),
)

# On the felt the colours are the same by day and by night.
FELTS = {
    "green": ("#237a4e", "#0b3823"),
    "blue": ("#2a6aa0", "#0d2743"),
    "wine": ("#8e3048", "#3a0f1c"),
    "slate": ("#586574", "#1d232b"),
    "lagoon": ("#13757c", "#07333a"),
    "plum": ("#68429a", "#281443"),
    "bronze": ("#805a24", "#33200a"),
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
    """For the window and its dialogs at the chosen text size, and for the panels that grow with the table."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    def picture(name: str) -> str:
        return f'url("{(RESOURCES / "controls" / name).as_posix()}.svg")'

    return f"""
    QLabel, QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QTabBar, QAbstractItemView, QHeaderView,
        QMenuBar, QMenu, QToolTip, QProgressBar, QTextEdit, QPlainTextEdit {{ font-size: {px(14)}; }}
    QToolBar {{ background: {theme.window}; border: 0; border-bottom: 1px solid {theme.line}; padding: 2px 4px 4px;
        spacing: 5px; }}
    QToolBar QToolButton {{ background: {theme.band}; color: {theme.ink}; border-radius: 7px;
        border: 1px solid {theme.band}; padding: 2px 8px; }}
    QToolBar QToolButton:hover, QToolBar QToolButton:checked {{ border-color: {theme.muted}; }}
    QToolBar QToolButton:disabled {{ color: {theme.line}; background: {theme.window}; }}
    QToolBar QToolBarExtension {{ padding: 0; qproperty-icon: {picture("down")}; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QLabel#title {{ font-size: {px(23)}; font-weight: 700; }}
    QLabel#heading {{ font-size: {px(16)}; font-weight: 700; }}
    QLabel#muted {{ color: {theme.muted}; }}
    QLabel#good {{ color: {theme.accent}; font-weight: 700; }}
    QLabel#bad {{ color: {theme.bad}; font-weight: 700; }}
    QLabel#confirmation {{ background: {NIGHT}; color: {CREAM}; border: 1px solid {GOLD}; border-radius: {px(10)};
        padding: {px(8)} {px(16)}; }}
    QFrame#card {{ background: {theme.paper}; border: 1px solid {theme.line}; border-radius: {px(14)}; }}
    QPushButton {{ background: {theme.band}; color: {theme.ink}; border: {px(2)} solid {theme.band};
        border-radius: {px(8)}; padding: {px(5)} {px(14)}; outline: 0; }}
    QPushButton:hover {{ border-color: {theme.line}; }}
    QPushButton#primary {{ background: {GOLD}; border-color: {GOLD}; color: {NIGHT}; font-weight: 700; }}
    QPushButton#primary:hover {{ background: #ffd76e; }}
    QPushButton#quiet {{ background: transparent; border-color: transparent; color: {theme.accent};
        padding: {px(3)} {px(6)}; }}
    QPushButton#quiet:hover {{ background: {theme.band}; }}
    QPushButton#fold {{ text-align: left; padding: {px(7)} {px(12)}; image: {picture("down")}; image-position: right; }}
    QPushButton#fold:checked {{ image: {picture("up")}; }}
    QPushButton#tile {{ background: {theme.paper}; border-color: {theme.line}; border-radius: {px(12)}; }}
    QPushButton#tile:hover {{ border-color: {theme.muted}; }}
    QPushButton#tile:checked {{ background: {theme.current}; border: {px(3)} solid {theme.accent}; }}
    QPushButton#tile:focus {{ border-color: {theme.ink}; }}
    QPushButton#tile:disabled {{ background: {theme.window}; border-color: {theme.band}; }}
    QPushButton:focus, QPushButton#primary:focus, QPushButton#quiet:focus {{ border-color: {theme.ink}; }}
    QPushButton:disabled, QPushButton#primary:disabled, QPushButton#quiet:disabled
        {{ color: {theme.line}; background: {theme.window}; border-color: {theme.band}; }}
    QMessageBox QPushButton {{ padding: {px(5)} 12px; }}
    QDialog QTabBar {{ qproperty-drawBase: 0; outline: 0; }}
    QDialog QTabBar::tab {{ color: {theme.muted}; padding: {px(5)} {px(12)}; border: {px(2)} solid transparent;
        border-bottom: {px(3)} solid {theme.band}; }}
    QDialog QTabBar::tab:selected {{ color: {theme.ink}; border-bottom-color: {theme.accent}; }}
    QDialog QTabBar::tab:focus {{ border-color: {theme.ink}; border-bottom-color: {theme.accent}; }}
    QScrollBar {{ background: {theme.band}; border: 0; }}
    QScrollBar:vertical {{ width: 14px; }}
    QScrollBar:horizontal {{ height: 14px; }}
    QScrollBar::handle {{ background: {theme.muted}; border-radius: 4px; margin: 3px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:horizontal {{ min-width: 28px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QCheckBox, QRadioButton {{ spacing: {px(8)}; }}
    QCheckBox::indicator, QRadioButton::indicator {{ width: {px(14)}; height: {px(14)}; background: {theme.paper};
        border: {px(2)} solid {theme.muted}; border-radius: {px(4)}; }}
    QRadioButton::indicator {{ border-radius: {px(8.4)}; }}
    QCheckBox::indicator:checked, QRadioButton::indicator:checked {{ background: {GOLD}; image: {picture("tick")}; }}
    QCheckBox::indicator:disabled, QRadioButton::indicator:disabled
        {{ background: {theme.band}; border-color: {theme.line}; }}
    QComboBox, QLineEdit, QSpinBox, QDateEdit, #formula
        {{ background: {theme.paper}; border: 1px solid {theme.muted};
        border-radius: {px(6)}; padding: {px(4)} {px(6)}; }}
    QComboBox:focus, QLineEdit:focus, QSpinBox:focus, QDateEdit:focus, #formula:focus
        {{ border: 2px solid {theme.accent}; padding: {round(4 * scale) - 1}px {round(6 * scale) - 1}px; }}
    QComboBox:disabled, QLineEdit:disabled, QSpinBox:disabled
        {{ background: {theme.window}; border-color: {theme.line}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox QAbstractItemView {{ background: {theme.paper}; selection-background-color: {theme.accent};
        selection-color: {theme.paper}; }}
    QComboBox::drop-down, QDateEdit::drop-down, QSpinBox::up-button, QSpinBox::down-button
        {{ border: 0; width: {px(22)}; }}
    QComboBox::down-arrow, QDateEdit::down-arrow, QSpinBox::down-arrow
        {{ image: {picture("down")}; width: {px(11)}; height: {px(11)}; }}
    QSpinBox::up-arrow {{ image: {picture("up")}; width: {px(11)}; height: {px(11)}; }}
    """
