#pragma once

#include <rostrum/text/Label.h>

#include <list>
#include <mutex>
#include <string>
#include <unordered_map>

namespace rostrum {

/// The labels that a font drew most recently. Any number of threads may use it at once.
class LabelCache {
public:
    /// In bytes of text. Each costs about a kilobyte in outlines.
    static constexpr std::size_t Budget = 32768;

    /// The same as Label(font, text, style), and without allocating if it is still remembered.
    [[nodiscard]] Label Get(const Font& font, std::string_view text, const TextStyle& style);

private:
    struct Entry {
        std::string Text;
        TextStyle Style;
        Label Value;
    };
    /// Looks at the caller's text or at an entry's, so that a search copies nothing.
    struct Key {
        std::string_view Text;
        TextStyle Style;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    std::mutex m_mutex;
    std::list<Entry> m_entries;  ///< The most recently used first.
    std::unordered_map<Key, std::list<Entry>::iterator, KeyHash> m_index;
    std::size_t m_cost = 0;
};

}  // namespace rostrum
