#include "files/tiled/NamePattern.h"

#include "core/Fail.h"
#include "core/Words.h"

namespace rostrum::tiled {
namespace {

using Step = NamePattern::Step;
using StepKind = Step::Kind;
using Program = std::vector<Step>;
using LetterSet = std::bitset<256>;

constexpr int MaxPatternSteps = 2000;
constexpr int MaxPatternDepth = 50;
constexpr int WithoutEnd = -1;

LetterSet MakeRange(unsigned char first, unsigned char last) {
    return LetterSet().set() >> (255 - last + first) << first;
}
LetterSet MakeWordLetters() {
    return MakeRange('0', '9') | MakeRange('A', 'Z') | MakeRange('a', 'z') | MakeRange('_', '_');
}
int CountSteps(const Program& program) { return static_cast<int>(program.size()); }

/// Recursive descent. Forks count from themselves, so that a piece of program can be copied to any place.
class PatternCompiler {
public:
    explicit PatternCompiler(std::string_view pattern) : m_pattern(pattern), m_rest(pattern) {}

    Program Compile() {
        Program program = ReadAlternatives(0);
        if (!m_rest.empty()) Refuse("a ) has no (");
        return program;
    }
    [[nodiscard]] int GetCaptureCount() const { return m_captureCount; }

private:
    [[noreturn]] void Refuse(std::string_view cause) const {
        Fail("{}, near character {}", cause, std::max<std::size_t>(m_pattern.size() - m_rest.size(), 1));
    }

    bool Take(std::string_view text) {
        if (!m_rest.starts_with(text)) return false;
        m_rest.remove_prefix(text.size());
        return true;
    }

    unsigned char TakeLetter(std::string_view causeIfNone) {
        if (m_rest.empty()) Refuse(causeIfNone);
        return std::exchange(m_rest, m_rest.substr(1)).front();
    }

    void Append(Program& program, const Program& more) const {
        if (CountSteps(program) + CountSteps(more) > MaxPatternSteps)
            Refuse(fmt::format("with its repeats written out it is longer than {} steps", MaxPatternSteps));
        program.insert(program.end(), more.begin(), more.end());
    }

    Program ReadAlternatives(int depth) {
        if (depth > MaxPatternDepth) Refuse(fmt::format("groups are nested more than {} deep", MaxPatternDepth));
        Program program = ReadSequence(depth);
        while (Take("|")) {
            const Program other = ReadSequence(depth);
            program.insert(program.begin(), {StepKind::Fork, 1, CountSteps(program) + 2});
            program.push_back({StepKind::Fork, CountSteps(other) + 1, CountSteps(other) + 1});
            Append(program, other);
        }
        return program;
    }

    Program ReadSequence(int depth) {
        Program program;
        while (!m_rest.empty() && m_rest[0] != '|' && m_rest[0] != ')') Append(program, ReadRepeat(ReadAtom(depth)));
        return program;
    }

    /// The least and the most that *, +, ? or {n,m} ask for. A brace that holds no count is a plain letter.
    std::optional<std::pair<int, int>> ReadCounts() {
        if (Take("*")) return std::pair(0, WithoutEnd);
        if (Take("+")) return std::pair(1, WithoutEnd);
        if (Take("?")) return std::pair(0, 1);
        const std::size_t close = m_rest.substr(0, 24).find('}');
        if (!m_rest.starts_with('{') || close == std::string_view::npos) return std::nullopt;
        const std::string_view counts = m_rest.substr(1, close - 1);
        const std::size_t comma = counts.find(',');
        const std::optional<int> least = ToNumber<int>(counts.substr(0, comma));
        const std::optional<int> most = counts.ends_with(',') ? WithoutEnd : ToNumber<int>(counts.substr(comma + 1));
        if (!least || !most) return std::nullopt;
        if (*least < 0 || std::max(*least, *most) > MaxPatternSteps || (*most < *least && !counts.ends_with(',')))
            Refuse("a count is out of order, or too large");
        m_rest.remove_prefix(close + 1);
        return std::pair(*least, *most);
    }

    Program ReadRepeat(Program atom) {
        const auto counts = ReadCounts();
        if (!counts) return atom;
        const auto [least, most] = *counts;
        const bool isLazy = Take("?");
        const int size = CountSteps(atom);
        const auto fork = [&](int past) {
            return isLazy ? Step{StepKind::Fork, past, 1} : Step{StepKind::Fork, 1, past};
        };

        Program program;
        for (int i = 0; i < least; ++i) Append(program, atom);
        if (most == WithoutEnd) atom.push_back({StepKind::Fork, -size - 1, -size - 1});
        for (int left = most == WithoutEnd ? 1 : most - least; left > 0; --left) {
            program.push_back(fork(left * (CountSteps(atom) + 1)));
            Append(program, atom);
        }
        return program;
    }

    Program ReadAtom(int depth) {
        if (Take("(")) return ReadGroup(depth);
        if (Take("^") || Take("\\A")) return {{StepKind::AtStart}};
        if (Take("$") || Take("\\z") || Take("\\Z")) return {{StepKind::AtEnd}};
        if (Take("\\b")) return {{StepKind::AtWordEdge}};
        if (Take("\\B")) return {{StepKind::NotAtWordEdge}};
        if (ReadCounts()) Refuse("a repeat follows nothing that can be repeated");
        const LetterSet letters = Take(".") ? LetterSet().set() : Take("[") ? ReadClass() : FoldCase(ReadLetters());
        return {{.Does = StepKind::Letter, .Letters = letters}};
    }

    Program ReadGroup(int depth) {
        if (Take("?i)")) {
            m_ignoresCase = true;
            return {};
        }
        const bool captures = !Take("?:");
        const bool looksBehind = m_rest.starts_with("?<=") || m_rest.starts_with("?<!");
        if (captures && !looksBehind && (Take("?<") || Take("?P<")))
            while (TakeLetter("a group's name has no >") != '>') continue;
        if (captures && m_rest.starts_with('?'))
            Refuse("of groups that start with (?, only (?: (?<name> and (?i) are read");

        const int slot = captures ? 2 * m_captureCount++ : 0;
        const bool ignoredCase = m_ignoresCase;
        Program program = ReadAlternatives(depth + 1);
        m_ignoresCase = ignoredCase;
        if (!Take(")")) Refuse("a ( has no )");
        if (!captures) return program;
        program.insert(program.begin(), {StepKind::Save, slot});
        program.push_back({StepKind::Save, slot + 1});
        return program;
    }

    LetterSet ReadClass() {
        const bool isNegated = Take("^");
        LetterSet letters;
        do {
            if (m_rest.empty()) Refuse("a [ has no ]");
            if (m_rest.starts_with("[:")) Refuse("classes such as [:digit:] are not read");
            const LetterSet from = ReadLetters();
            const unsigned char first = m_lastLetter;
            letters |= from;
            if (from.count() > 1 || m_rest.starts_with("-]") || !Take("-")) continue;
            if (ReadLetters().count() > 1 || m_lastLetter < first) Refuse("a range is out of order");
            letters |= MakeRange(first, m_lastLetter);
        } while (!Take("]"));
        return isNegated ? ~FoldCase(letters) : FoldCase(letters);
    }

    /// One letter, or an escape such as \d.
    LetterSet ReadLetters() {
        const bool isEscaped = Take("\\");
        m_lastLetter = TakeLetter("it ends too soon");
        if (!isEscaped || !MakeWordLetters()[m_lastLetter] || m_lastLetter == '_') return LetterSet().set(m_lastLetter);
        const LetterSet spaces = MakeRange('\t', '\r').set(' ');
        switch (m_lastLetter) {
            case 'd': return MakeRange('0', '9');
            case 'D': return ~MakeRange('0', '9');
            case 'w': return MakeWordLetters();
            case 'W': return ~MakeWordLetters();
            case 's': return spaces;
            case 'S': return ~spaces;
            default: Refuse(fmt::format("the escape \\{} is not read", static_cast<char>(m_lastLetter)));
        }
    }

    [[nodiscard]] LetterSet FoldCase(const LetterSet& letters) const {
        if (!m_ignoresCase) return letters;
        return letters | (letters & MakeRange('A', 'Z')) << ('a' - 'A') |
               (letters & MakeRange('a', 'z')) >> ('a' - 'A');
    }

    std::string_view m_pattern;
    std::string_view m_rest;
    unsigned char m_lastLetter = 0;
    int m_captureCount = 0;
    bool m_ignoresCase = false;
};

/// Where a step that is no fork leaves off in `name`, or nothing if it fails at `at`.
std::optional<int> TakeStep(const Step& step, std::string_view name, int at) {
    const int end = static_cast<int>(name.size());
    const auto letter = [&](int place) { return static_cast<unsigned char>(name[place]); };
    const auto isInWord = [&](int place) { return place >= 0 && place < end && MakeWordLetters()[letter(place)]; };
    const auto stayIf = [&](bool holds) { return holds ? std::optional(at) : std::nullopt; };
    switch (step.Does) {
        case StepKind::AtStart: return stayIf(at == 0);
        case StepKind::AtEnd: return stayIf(at == end);
        case StepKind::AtWordEdge: return stayIf(isInWord(at - 1) != isInWord(at));
        case StepKind::NotAtWordEdge: return stayIf(isInWord(at - 1) == isInWord(at));
        case StepKind::Letter: break;
        default: return at;
    }
    if (at == end || !step.Letters[letter(at)]) return std::nullopt;
    // A set such as . or [^_] takes all the bytes of a character. It alone holds 0xFF, which UTF-8 never uses.
    int next = at + 1;
    while (step.Letters[0xFF] && next < end && (letter(next) & 0xC0) == 0x80) ++next;
    return next;
}

}  // namespace

NamePattern::NamePattern(std::string_view pattern) {
    PatternCompiler compiler(pattern);
    m_steps = compiler.Compile();
    m_captureCount = compiler.GetCaptureCount();
}

std::optional<NamePattern::Match> NamePattern::Search(std::string_view name, std::int64_t& work) const {
    /// A way still to be tried. With a negative step it is instead a slot's old value, to put back on the way there.
    struct Retreat {
        int NextStep;
        int At;
    };
    const int end = static_cast<int>(name.size());
    std::vector<bool> tried(m_steps.size() * (end + 1));
    std::vector<int> slots(std::size_t{2} * m_captureCount);
    std::vector<Retreat> retreats;
    for (int start = end; start >= 0; --start) retreats.push_back({0, start});
    work += std::ssize(tried) / 64;

    while (!retreats.empty()) {
        auto [index, at] = retreats.back();
        retreats.pop_back();
        if (index < 0) slots[~index] = at;
        for (; index >= 0 && index < CountSteps(m_steps) && !tried[index * (end + 1) + at]; ++work) {
            tried[index * (end + 1) + at] = true;
            const Step& step = m_steps[index];
            if (step.Does == StepKind::Fork) retreats.push_back({index + step.Second, at});
            if (step.Does == StepKind::Save) retreats.push_back({~step.First, std::exchange(slots[step.First], at)});
            const std::optional<int> next = TakeStep(step, name, at);
            if (!next) break;
            at = *next;
            index += step.Does == StepKind::Fork ? step.First : 1;
        }
        if (index != CountSteps(m_steps)) continue;
        Match match{.Captures = {}, .EndsWithName = at == end};
        for (std::size_t slot = 0; slot < slots.size(); slot += 2)
            match.Captures.push_back(name.substr(slots[slot], slots[slot + 1] - slots[slot]));
        return match;
    }
    return std::nullopt;
}

}  // namespace rostrum::tiled
