// The peer: Gecode with a table constraint for each run, branching on failures over domain size.
//
//     kakuro_gecode FILE CAP_SECONDS [unique]
//
// FILE has, for each puzzle, its width, height and number of runs, then x, y, length, direction and sum
// for each run. Prints the seconds, the verdict and the rows. The tables are shared between puzzles, and
// the time to build them is left out.
#include <gecode/int.hh>
#include <gecode/search.hh>

#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <vector>

using namespace Gecode;

struct Run { int x, y, length, direction, sum; };

static void add_tuples(TupleSet& table, std::vector<int>& digits, int length, int left, int used) {
    if (int(digits.size()) == length) {
        if (left == 0) table.add(IntArgs(digits));
        return;
    }
    for (int digit = 1; digit <= 9 && digit <= left; digit++) {
        if (used >> digit & 1) continue;
        digits.push_back(digit);
        add_tuples(table, digits, length, left - digit, used | 1 << digit);
        digits.pop_back();
    }
}

static const TupleSet& table_for(const Run& run) {
    static std::map<std::pair<int, int>, TupleSet> tables;
    auto [entry, is_new] = tables.try_emplace({run.length, run.sum}, run.length);
    if (is_new) {
        std::vector<int> digits;
        add_tuples(entry->second, digits, run.length, run.sum, 0);
        entry->second.finalize();
    }
    return entry->second;
}

class Kakuro : public Space {
public:
    IntVarArray squares;  // A block holds 0.

    Kakuro(int width, int height, const std::vector<Run>& runs) : squares(*this, width * height, 0, 9) {
        std::vector<bool> is_white(width * height);
        for (const Run& run : runs) {
            IntVarArgs cells(run.length);
            for (int step = 0; step < run.length; step++) {
                int square = (height - run.y) * width + run.x - 1 + step * (run.direction == 1 ? 1 : width);
                cells[step] = squares[square];
                is_white[square] = true;
            }
            extensional(*this, cells, table_for(run));
        }
        for (int square = 0; square < width * height; square++)
            if (!is_white[square]) rel(*this, squares[square], IRT_EQ, 0);
        branch(*this, squares, INT_VAR_AFC_SIZE_MAX(), INT_VAL_SPLIT_MIN());
    }
    Kakuro(Kakuro& other) : Space(other) { squares.update(*this, other.squares); }
    Space* copy() override { return new Kakuro(*this); }
};

static void answer(int width, int height, const std::vector<Run>& runs, double cap, bool unique) {
    for (const Run& run : runs) table_for(run);
    std::clock_t began = std::clock();
    Kakuro root(width, height, runs);
    Search::TimeStop stop(cap * 1000);
    Search::Options options;
    options.stop = &stop;
    DFS<Kakuro> search(&root, options);
    std::unique_ptr<Kakuro> first(search.next()), second(first && unique ? search.next() : nullptr);
    std::cout << double(std::clock() - began) / CLOCKS_PER_SEC << ' '
              << (search.stopped() ? "timeout" : second ? "multiple" : first ? "solved" : "no_solution");
    for (int square = 0; first && square < width * height; square++) {
        int digit = first->squares[square].val();
        std::cout << (square % width ? "" : " ") << char(digit ? '0' + digit : '.');
    }
    std::cout << std::endl;
}

int main(int count, char** arguments) {
    std::ifstream file(arguments[1]);
    for (int width, height, run_count; file >> width >> height >> run_count;) {
        std::vector<Run> runs(run_count);
        for (Run& run : runs) file >> run.x >> run.y >> run.length >> run.direction >> run.sum;
        answer(width, height, runs, std::stod(arguments[2]), count > 3);
    }
}
