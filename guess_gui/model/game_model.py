"""One player's dealings with one game: widgets call in, signals come out."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from guess_gui import games
from guess_gui.engine.coach import Thinking
from guess_gui.engine.game import GIVE_UP, Setup
from guess_gui.engine.match import Match
from guess_gui.engine.record import Record
from guess_gui.engine.refusals import InvalidOptions, InvalidRecord
from guess_gui.engine.review import Review
from guess_gui.engine.tally import Tally
from guess_gui.engine.typed import BadNumber, is_quit, read_number
from guess_gui.model.coaching import Coaching, full_review
from guess_gui.model.local_table import LocalTable
from guess_gui.model.table import Snapshot, Table
from guess_gui.model.thinker import Errand

if TYPE_CHECKING:
    from guess_gui.model.sitting import Sitting


class GameModel(QObject):
    began = Signal()
    """Another game is on the table. `changed` follows."""
    changed = Signal(object)
    refused = Signal(object)
    finished = Signal()
    reviewed = Signal(object)
    """The coach has been through the game that just ended."""
    next_wanted = Signal()
    stop_wanted = Signal()

    def __init__(self, game: str, sitting: "Sitting") -> None:
        super().__init__(sitting)
        self.game = games.rules(game)
        self.tally = Tally()
        self.review: Review | None = None
        self.coaching = Coaching(game, sitting.thinker, self)
        self._sitting = sitting
        self._shelf = sitting.shelf
        self._booked = False
        self.table: Table = self._resumed() or self._local(self._first_match())
        self._sit()

    @property
    def snapshot(self) -> Snapshot:
        return self.table.snapshot

    @property
    def under_way(self) -> bool:
        """Whether a person has made a move in a game that is not over."""
        if self.snapshot.outcome or not (record := self.table.record()):
            return not self.snapshot.outcome
        people = {index for index, seat in enumerate(record.seats) if seat.bot is None}
        return any(event.kind == "move" and event.seat in people for event in record.events)

    @property
    def reviewing(self) -> bool:
        """Whether the coach is still going through the game that has ended."""
        return self._booked and self.review is None

    @property
    def setup(self) -> Setup:
        """As last chosen by the player, unless that was damaged on the disk."""
        stored = self._shelf.get(f"setup/{self.game.id}", Setup)
        return stored if stored and self._playable(stored) else self.game.default_setup

    @property
    def memory(self) -> object:
        return self._shelf.get(f"memory/{self.game.id}", object)

    @property
    def notes(self) -> object:
        """What the board asked to keep until the next game."""
        return self._shelf.get(f"notes/{self.game.id}", object) if self.table.local else None

    def keep_notes(self, notes: object) -> None:
        if self.table.local and notes != self.notes:
            self._shelf.put(f"notes/{self.game.id}", notes)

    def start(self, setup: Setup, *, remember: bool = True) -> None:
        """Begin a game, or raise InvalidOptions. One under way counts as given up."""
        match = self._match(setup)
        if remember:
            public = {name: v for name, v in setup.options.items() if name not in self.game.secret_options}
            self._shelf.put(f"setup/{self.game.id}", replace(setup, options=public, seed=None))
        memory = self.memory
        self._abandon()
        if self.memory != memory:
            # The coach has learnt from the abandoned game, so it fits the next one again.
            match = self._match(setup)
        self._shelf.put(f"notes/{self.game.id}", None)
        self.sit_at(self._local(match))

    def sit_at(self, table: Table) -> None:
        """Move to another table. A local game that is left this way stays saved."""
        self.table.changed.disconnect(self._follow)
        self.table.refused.disconnect(self.refused)
        if self.table.parent() is self:
            self.table.hold(True)
            self.table.deleteLater()
        self.table = table
        self._sit()

    def come_home(self) -> None:
        """Leave a room's table for the saved local game."""
        self.sit_at(self._resumed() or self._local(self._first_match()))

    def play(self, move: str) -> None:
        if is_quit(move):
            self.stop()
        elif self.snapshot.outcome:
            self.next_wanted.emit()
        else:
            self.table.play(move)

    def play_number(self, typed: str) -> None:
        """As `play`, for a number typed in the player's language."""
        if not is_quit(typed) and not self.snapshot.outcome:
            try:
                typed = str(read_number(typed, low=None, language=self._sitting.language))
            except BadNumber as refusal:
                self.refused.emit(refusal)
                return
        self.play(typed)

    def stop(self) -> None:
        """Give up the game under way; with none, end the sitting."""
        if not self.under_way:
            self.stop_wanted.emit()
            return
        before = self.snapshot
        self.table.play(GIVE_UP)
        # People who were out already, with only bots still playing, want to stop watching.
        if self.snapshot.view == before.view and (match := self._wound_up()) and self._people_are_out():
            self.sit_at(self._local(match))

    def amend(self, index: int, move: str) -> None:
        self.table.amend(index, move)

    def assist(self, how: str) -> None:
        if not (self.snapshot.assisted or self.snapshot.outcome):
            self.table.assist(how)

    def hold(self, held: bool) -> None:
        self.table.hold(held)

    def rest(self) -> None:
        """Nobody is looking any more."""
        self.hold(True)
        self.coaching.rest()

    def refresh_coach(self) -> None:
        self.coaching.follow(self.table, self._sitting.live_grades and self.snapshot.may_hint)

    def _resumed(self) -> Table | None:
        record = self._shelf.unfinished(self.game.id)
        try:
            return self._local(Match.from_record(self.game, record)) if record else None
        except InvalidRecord:
            self._shelf.set_aside(self.game.id)
            return None

    def _playable(self, setup: Setup) -> bool:
        try:
            count = self.game.seat_count(self.game.read_options(setup.options))
        except InvalidOptions:
            return False
        return len(setup.seats) == count and any(seat.bot is None for seat in setup.seats)

    def _first_match(self) -> Match:
        # Nobody is there yet to type a secret.
        return self._match(self.game.default_setup if self.setup.ask else self.setup)

    def _match(self, setup: Setup) -> Match:
        if setup.seed is None:
            setup = games.coach(self.game.id).prepare(setup, self.memory)
        seats = list(setup.seats)
        people = [index for index, seat in enumerate(seats) if seat.bot is None]
        # "You" will not do on a shared screen.
        if len(people) > 1 and not seats[people[0]].name:
            seats[people[0]] = replace(seats[people[0]], name=self._sitting.player.name)
        return Match(self.game, setup.options, setup.seed, tuple(seats))

    def _local(self, match: Match) -> Table:
        return LocalTable(match, self._sitting.thinker, self.memory, self._sitting.pace_ms, self)

    def _abandon(self) -> None:
        if match := self._wound_up():
            self._book(match.typed_record(), match.view(self.table.home_seat))

    def _people_are_out(self) -> bool:
        """Whether giving up would change nothing for any of them."""
        record = self.table.record()
        assert record
        match = Match.from_record(self.game, record)
        for seat in (index for index, seat in enumerate(match.seats) if seat.bot is None):
            before = match.view(seat)
            match.play(GIVE_UP, seat=seat)
            if match.view(seat) != before:
                return False
        return True

    def _wound_up(self) -> Match | None:
        """The local game under way, given up by its people and then by its bots."""
        if self.table.local and self.under_way and (record := self.table.record()):
            match = Match.from_record(self.game, record)
            for seat in range(self.table.home_seat, self.table.home_seat + len(match.seats)):
                if not match.outcome and match.seats[seat % len(match.seats)].bot is None:
                    match.play(GIVE_UP, seat=seat % len(match.seats))
            while not match.outcome:
                match.play(GIVE_UP)
            return match
        return None

    def _sit(self) -> None:
        self._booked, self.review = False, None
        self.table.changed.connect(self._follow)
        self.table.refused.connect(self.refused)
        self.began.emit()
        self._follow()

    def _follow(self) -> None:
        # The move is stored before anybody hears its reply.
        record = self.table.record()
        just_ended = record is not None and record.result is not None and not self._booked
        if record and just_ended:
            self._book(record, self.table.home_view())
        elif record and not record.result and self.table.local:
            self._shelf.keep(record)
        self.changed.emit(self.snapshot)
        self.refresh_coach()
        if just_ended:
            self.finished.emit()

    def _book(self, record: Record, final: object) -> None:
        seat, self._booked = self.table.home_seat, True
        game_id = self._shelf.finish(record, seat, was_kept=self.table.local)
        if self.table.local and len(record.seats) > 1:
            self._sitting.file_for_others(record)
        self.tally = self.tally.adding(record, seat, self.game.lower_is_better)
        coach = games.coach(self.game.id)
        learn = coach.learn_assisted if record.assisted(seat) else coach.learn
        if (memory := learn(self.memory, final)) is not None:
            self._shelf.put(f"memory/{self.game.id}", memory)
        errand = Errand(self._sitting.thinker, self, patient=True)
        errand.done.connect(self._take_review)
        errand.done.connect(errand.deleteLater)
        errand.start(partial(_labelled_review, game_id, record, seat))

    def _take_review(self, answer: tuple[str, Record, Review]) -> None:
        game_id, record, review = answer
        self._shelf.assess(game_id, review.assessment)
        self._sitting.progress_changed.emit()
        self._sitting.upkeep.back_up()
        if record == self.table.record():
            self.review = review
            self.coaching.show_grades(review.steps)
            self.reviewed.emit(review)


def _labelled_review(game_id: str, record: Record, seat: int, thinking: Thinking) -> object:
    return game_id, record, full_review(record, seat, thinking)
