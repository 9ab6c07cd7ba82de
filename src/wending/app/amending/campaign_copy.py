"""A campaign as it stood at one moment, so that another thread can try an amendment while play goes on."""

from collections.abc import Sequence
from dataclasses import dataclass

from wending.app.campaign import Campaign
from wending.engine.knowledge.state import State
from wending.engine.rules.rulebook import Books
from wending.journal.history import History
from wending.journal.records import Pending


@dataclass(frozen=True)
class CampaignCopy:
    """All that an amendment reads of a campaign. It does not change when the campaign does."""

    books: Books
    history: History
    state: State
    waiting: Sequence[Pending]

    @classmethod
    def of(cls, campaign: Campaign) -> "CampaignCopy":
        return cls(campaign.books, campaign.history.copy(), campaign.state, tuple(campaign.waiting))

    def has_the_history_of(self, campaign: Campaign) -> bool:
        """Whether nothing has been played, undone or amended since the copy was made."""
        return self.state is campaign.state and self.history.length == campaign.history.length


Amendable = Campaign | CampaignCopy
