import pytest

from puzzlecli.errors import InputWarning
from puzzlecli.words.parsing import parse_list

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    "text",
    [
        "```txt\nrain;60\nyes sir;20\n```\n",
        "sep=,\nword,score\nrain,60\nyes sir,20\n",
        "RAIN ; 60\nYes Sir;20\n",
        "rain;6.00E+01\nyes sir;2e1\n",
        "rain;\uff16\uff10\nyes sir;20\n",
        'Score,Word\n60,rain\n20,"yes, sir"\n',
        "id\tAnswer\tlength\tScore\n1\train\t4\t60\n# gone\n2\tyes sir\t6\t20\n",
        "word;length;score\nrain;4;60\nyes sir;6;20\n",
        ",word,score\n,rain,60\n,yes sir,20\n",
        ";rain;60\n;yes sir;20\n",
    ],
)
def test_lists_as_spreadsheets_save_them(text):
    assert dict(parse_list(text.encode(), "list")) == {"rain": 60, "yessir": 20}


def test_an_entry_that_is_a_column_title_stays_an_entry():
    assert dict(parse_list(b"rain,60,word\nword,20,score\n", "list")) == {"rain": 60, "word": 20}


def test_a_bad_score_on_the_first_line_is_not_taken_for_a_header():
    with pytest.warns(InputWarning, match="line 1: .*not a number"):
        assert dict(parse_list(b"rain;#REF!\nsilk;20\n", "list")) == {"silk": 20}
