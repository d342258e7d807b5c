"""What everybody is told while a round is on, at the board as well as in the lobby."""

import math

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from guess_gui.model.room_visit import Visit
from guess_gui.ui.boards.board import Board
from guess_gui.ui.theme import Theme
from guess_gui.ui.together.people import People
from guess_gui.ui.together.words import RoomWords, clock
from guess_gui.ui.widgets.basics import STRETCH, Button, announce, column, dress, label, row

_LEADERS = 4


class Bulletin(QWidget):
    """The time left, a broken line, and for the host the seats that a bot could take."""

    def __init__(self, theme: Theme, visit: Visit) -> None:
        super().__init__()
        self._visit, self._words = visit, RoomWords(self)
        self._time = label(role="accent")
        self._trouble = label(role="problem", wrap=True)
        self._trouble.setObjectName("room_trouble")
        self._hand_over = Button(self.tr("Let a bot play"))
        self._hand_over.setObjectName("hand_to_bot")
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        lines = column(theme, self._time, self._trouble, self._hand_over, gap=4)
        lines.setAlignment(self._hand_over, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(lines)
        self._refresh()

        self._tick.timeout.connect(self._refresh)
        self._hand_over.clicked.connect(self._hand_to_bots)
        visit.changed.connect(self._refresh)

    def _waits(self) -> list[tuple[int, str, float]]:
        room = self._visit.room
        waits = ((each, room.bot_wait(each.id)) for each in room.lobby().members) if room else ()
        return [(each.id, each.name, wait) for each, wait in waits if wait is not None]

    def _refresh(self) -> None:
        left, waits, trouble = self._visit.seconds_left, self._waits(), ""
        self._time.setText(self.tr("{time} left").format(time=clock(math.ceil(left))) if left else "")
        self._time.setVisible(bool(left))
        if not self._visit.client.linked:
            trouble = self._words.link_lost()
        elif waits:
            trouble = self.tr("Waiting for: {names}").format(names=", ".join(name for _, name, _ in waits))
        if trouble != self._trouble.text():
            announce(self, trouble)
        self._trouble.setText(trouble)
        self._trouble.setVisible(bool(trouble))
        self._hand_over.setVisible(bool(waits))
        self._hand_over.setEnabled(any(not wait for _, _, wait in waits))
        if left or any(wait for _, _, wait in waits):
            self._tick.start(math.ceil(1000 * ((left or 0) % 1 or 1)))
        else:
            self._tick.stop()

    def _hand_to_bots(self) -> None:
        for member, _, _ in self._waits():
            assert self._visit.room
            self._visit.room.hand_to_bot(member)


class RoomPanel(QFrame):
    """Beside the board, in the place of the player's statistics."""

    def __init__(self, theme: Theme, visit: Visit, board: Board) -> None:
        super().__init__()
        self.setObjectName("room_panel")
        self._visit, self._board, self._words = visit, board, RoomWords(self)
        self._heading = label(role="heading", wrap=True)
        self._leaders = People(theme, "leaderboard")
        self._lobby = Button(self.tr("Lobby"))
        top = row(theme, self._heading, self._lobby, gap=4)
        top.setStretch(0, 1)
        dress(self, theme, column(theme, top, Bulletin(theme, visit), self._leaders, STRETCH, gap=6), pad=12)
        self._refresh()

        self._lobby.clicked.connect(self.go_to_lobby)
        visit.changed.connect(self._refresh)
        board.settled.connect(self._refresh)

    def go_to_lobby(self) -> None:
        self._visit.show_board(False)

    def _refresh(self) -> None:
        if self._board.in_suspense:
            return
        visit = self._visit
        standings = visit.standings
        if visit.lobby and standings and visit.table and standings.round == visit.table.round:
            self._heading.setText(self._words.heading(standings))
            self.setAccessibleName(self._heading.text())
            most = _LEADERS if standings.plan.race else None
            self._leaders.show_standings(standings, visit.lobby, visit.client.member, most)
