// The regular expressions that pick a world's maps by their files' names.
//
// A pattern comes from someone else's file, and std::regex overflows the stack on some and takes for ever on others. So
// it is compiled to a small program, which is run by backtracking that never tries the same step at the same letter
// twice. A match thus costs at most steps x letters. See Cox, "Regular Expression Matching: the Virtual Machine
// Approach".
//
//     (a+)b        0 Save 0    1 Letter a    2 Fork to 1, else 3    3 Save 1    4 Letter b
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace rostrum::tiled {

class NamePattern {
public:
    struct Step {
        enum class Kind : std::uint8_t { Letter, Fork, Save, AtStart, AtEnd, AtWordEdge, NotAtWordEdge };

        Kind Does;
        int First = 1;   ///< A Fork's better way, counted from itself; or the slot that a Save fills.
        int Second = 1;  ///< A Fork's other way.
        std::bitset<256> Letters = {};
    };
    struct Match {
        std::vector<std::string_view> Captures;
        bool EndsWithName = false;
    };

    /// Takes Perl's syntax, less what looks round or refers back. Throws an Error that says what is wrong, and where.
    explicit NamePattern(std::string_view pattern);

    [[nodiscard]] int GetCaptureCount() const { return m_captureCount; }
    /// The leftmost match anywhere in `name`. Adds the number of steps that it took to `work`.
    [[nodiscard]] std::optional<Match> Search(std::string_view name, std::int64_t& work) const;

private:
    std::vector<Step> m_steps;
    int m_captureCount = 0;
};

}  // namespace rostrum::tiled
