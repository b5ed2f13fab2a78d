#include "checker/Verdict.h"

#include <algorithm>

namespace rostrum::lessons {
namespace {

constexpr std::size_t MostAtOnce = 3;

/// Each mistake alone, then every pair of those that can be made together, and so on.
std::vector<Suspects> ListSuspects(const std::vector<Mistake>& mistakes) {
    std::vector<Suspects> list;
    list.reserve(mistakes.size());
    for (std::size_t i = 0; i < mistakes.size(); ++i) list.push_back({i});
    for (std::size_t grown = 0; grown < list.size() && list[grown].size() < MostAtOnce; ++grown) {
        const std::size_t last = list[grown].back();
        for (std::size_t next = last + 1; next < mistakes.size(); ++next) {
            if (mistakes[last].Slip.IsEmpty() || mistakes[next].Slip.IsEmpty()) continue;
            Suspects more = list[grown];
            more.push_back(next);
            list.push_back(std::move(more));
        }
    }
    return list;
}

struct Explanation {
    Suspects Mistakes;
    std::vector<std::size_t> Trials;  ///< The wrong ones in which the learner got just what those mistakes get.
    std::size_t Agreements = 0;       ///< The same, counted over all the trials, right or wrong.
};

// Mistakes agree by chance on some inputs, and a learner may add an edge case of their own to one. So take what
// explains the most wrong trials, if that is over three in five. A tie goes to what is also right where the learner is,
// and then to the fewest mistakes.
Explanation Explain(const Description& exercise, const std::vector<Trial>& trials,
                    const std::vector<std::size_t>& wrong, const Imitator& imitate) {
    Explanation best;
    for (const Suspects& suspects : ListSuspects(exercise.Mistakes)) {
        const auto agrees = [&](std::size_t trial) { return imitate(suspects, trial).Matches(trials[trial].Yours); };
        const std::size_t needed = std::max(best.Trials.size(), wrong.size() * 3 / 5 + 1);
        Explanation next{suspects, {}};
        for (std::size_t i = 0; i < wrong.size() && next.Trials.size() + (wrong.size() - i) >= needed; ++i)
            if (agrees(wrong[i])) next.Trials.push_back(wrong[i]);
        if (next.Trials.size() < needed) continue;

        for (std::size_t trial = 0; trial < trials.size(); ++trial) next.Agreements += agrees(trial) ? 1 : 0;
        if (next.Trials.size() > best.Trials.size() || next.Agreements > best.Agreements) best = std::move(next);
        if (best.Agreements == trials.size()) break;
    }
    return best;
}

/// One line of a table, or several for a matrix.
std::string ToRow(const Description& exercise, std::string name, const Value& value) {
    std::size_t width = std::string_view("solution").size();
    for (const std::string& input : exercise.InputNames) width = std::max(width, input.size());
    std::string row;
    for (const std::string& line : value.ToLines(3)) {
        name.resize(width + 2, ' ');
        row.append("    ").append(name).append(line).append("\n");
        name.clear();
    }
    return row;
}

/// The input, the solution's result and the learner's.
std::string Tabulate(const Description& exercise, const Trial& trial) {
    return TabulateInputs(exercise, trial.Inputs) + '\n' + ToRow(exercise, "solution", trial.Solved) +
           ToRow(exercise, "yours", trial.Yours);
}

/// Breaks a sentence at spaces, to fit a terminal.
std::string Fold(std::string text) {
    constexpr std::size_t columns = 78;
    for (std::size_t start = 0; start + columns < text.size(); ++start) {
        start = text.rfind(' ', start + columns);
        text[start] = '\n';
    }
    return text + '\n';
}

}  // namespace

std::string TabulateInputs(const Description& exercise, const std::vector<Value>& inputs) {
    std::string table;
    for (std::size_t i = 0; i < inputs.size(); ++i) table += ToRow(exercise, exercise.InputNames[i], inputs[i]);
    return table;
}

std::string Verdict::ListNames() const {
    std::string names;
    for (const Mistake& mistake : Found) {
        if (!names.empty()) names += " + ";
        names += mistake.Name;
    }
    return names;
}

Verdict Judge(const Description& exercise, const std::vector<Trial>& trials, const Imitator& imitate) {
    if (std::ranges::all_of(trials, [](const Trial& trial) { return trial.Yours.IsAllNaN(); }))
        return {Outcome::NotWritten, exercise.Function + " is not written yet, or gives NaN for every input."};

    const std::string inputs = std::to_string(trials.size()) + " inputs.";
    std::vector<std::size_t> wrong;
    for (std::size_t i = 0; i < trials.size(); ++i)
        if (!trials[i].Solved.Matches(trials[i].Yours)) wrong.push_back(i);
    if (wrong.empty()) return {Outcome::Passed, exercise.Function + " is right on all " + inputs};

    std::string summary = exercise.Function + " is wrong on " + std::to_string(wrong.size()) + " of " + inputs;
    const Explanation explanation = Explain(exercise, trials, wrong, imitate);
    if (explanation.Mistakes.empty()) {
        summary +=
            " It is none of the usual mistakes. Work this input by hand, as the page does, and compare each step.";
        return {Outcome::OtherMistake, summary, {}, Tabulate(exercise, trials[wrong.front()])};
    }

    Verdict verdict{Outcome::KnownMistake, summary, {}, Tabulate(exercise, trials[explanation.Trials.front()])};
    for (const std::size_t mistake : explanation.Mistakes) verdict.Found.push_back(exercise.Mistakes[mistake]);
    if (verdict.Found.size() > 1) verdict.Summary += " It has " + std::to_string(verdict.Found.size()) + " mistakes.";
    return verdict;
}

std::string Report(const Description& exercise, const Verdict& verdict) {
    const std::string number = std::to_string(exercise.Number);
    std::string report = Fold("Lesson " + number + ": " + verdict.Summary) + '\n';
    if (verdict.Result == Outcome::NotWritten)
        return report + "    read   docs/lessons/" + exercise.FileStem + ".md\n" +
               "    write  samples/lessons/exercises/" + exercise.FileStem + ".cpp\n";
    for (const Mistake& mistake : verdict.Found)
        report += "Mistake: " + mistake.Name + '\n' + Fold(mistake.Advice) + '\n';
    if (!verdict.Table.empty()) report += verdict.Table + '\n';
    return report + "See it draw:  ./run lesson " + number + '\n';
}

}  // namespace rostrum::lessons
