#include "checker/Verdict.h"

#include <algorithm>

namespace rostrum::lessons {
namespace {

/// The wrong trials in which the learner got just what that mistake gets.
std::vector<const Trial*> GetExplained(const std::vector<const Trial*>& wrong, std::size_t mistake) {
    std::vector<const Trial*> explained;
    for (const Trial* trial : wrong)
        if (trial->Mistaken[mistake].Matches(trial->Yours)) explained.push_back(trial);
    return explained;
}

/// The input, the solution's result and the learner's, in a table.
std::string Tabulate(const Description& exercise, const Trial& trial) {
    std::size_t width = std::string_view("solution").size();
    for (const std::string& name : exercise.InputNames) width = std::max(width, name.size());
    std::string table;
    const auto add = [&](std::string name, const Value& value) {
        for (const std::string& line : value.ToLines(3)) {
            name.resize(width + 2, ' ');
            table.append("    ").append(name).append(line).append("\n");
            name.clear();
        }
    };
    for (std::size_t i = 0; i < trial.Inputs.size(); ++i) add(exercise.InputNames[i], trial.Inputs[i]);
    table += '\n';
    add("solution", trial.Solved);
    add("yours", trial.Yours);
    return table;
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

Verdict Judge(const Description& exercise, const std::vector<Trial>& trials) {
    const std::string number = std::to_string(exercise.Number), count = std::to_string(trials.size());
    const std::string heading = "Lesson " + number + ": " + exercise.Function + " ";
    const std::string seeIt = "\nSee it draw:  ./run lesson " + number + "\n";
    const std::string begin = "    read   docs/lessons/" + exercise.FileStem + ".md\n" +
                              "    write  samples/lessons/exercises/" + exercise.FileStem + ".cpp\n";

    if (std::ranges::all_of(trials, [](const Trial& trial) { return trial.Yours.IsAllNaN(); }))
        return {Outcome::NotWritten, {}, heading + "is not written yet, or gives NaN for every input.\n\n" + begin};

    std::vector<const Trial*> wrong;
    for (const Trial& trial : trials)
        if (!trial.Solved.Matches(trial.Yours)) wrong.push_back(&trial);
    if (wrong.empty()) return {Outcome::Passed, {}, heading + "is right on all " + count + " inputs.\n" + seeIt};

    // Mistakes agree by chance on some inputs, and a learner may add an edge case of their own to one. So take the one
    // that explains the most, and name it only if that is most.
    std::vector<const Trial*> explained;
    Mistake found;
    for (std::size_t i = 0; i < exercise.Mistakes.size(); ++i) {
        std::vector<const Trial*> candidate = GetExplained(wrong, i);
        if (candidate.size() <= explained.size()) continue;
        explained = std::move(candidate);
        found = exercise.Mistakes[i];
    }
    const std::string score = heading + "is wrong on " + std::to_string(wrong.size()) + " of " + count + " inputs.\n\n";
    if (explained.size() * 5 > wrong.size() * 3)
        return {Outcome::KnownMistake, found,
                score + "Mistake: " + found.Name + "\n" + Fold(found.Advice) + "\n" +
                    Tabulate(exercise, *explained.front()) + seeIt};
    return {Outcome::OtherMistake,
            {},
            score +
                Fold("It is none of the usual mistakes, or it is two at once. Work this input by hand, as the page "
                     "does, and compare each step.") +
                "\n" + Tabulate(exercise, *wrong.front()) + seeIt};
}

}  // namespace rostrum::lessons
