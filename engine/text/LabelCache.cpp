#include "text/LabelCache.h"

namespace rostrum {
namespace {

/// The entry itself takes about as much memory as one more letter.
std::size_t GetCacheCost(std::string_view text) { return text.size() + 1; }

}  // namespace

std::size_t LabelCache::KeyHash::operator()(const Key& key) const {
    std::size_t hash = std::hash<std::string_view>{}(key.Text);
    for (const double number : {key.Style.Size, key.Style.WrapWidth, key.Style.LineSpacing})
        hash = hash * 31 + std::hash<double>{}(number);
    return hash;
}

Label LabelCache::Get(const Font& font, std::string_view text, const TextStyle& style) {
    const std::lock_guard lock(m_mutex);
    if (const auto found = m_index.find({text, style}); found != m_index.end()) {
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->Value;
    }

    Label label(font, text, style);
    // A style that holds NaN gives no lines. It must not be kept, as it could never be found again.
    if (label.GetLineCount() == 0 || GetCacheCost(text) > Budget) return label;
    m_entries.push_front({std::string(text), style, label});
    m_index.emplace(Key{m_entries.front().Text, style}, m_entries.begin());
    m_cost += GetCacheCost(text);
    while (m_cost > Budget) {
        const Entry& oldest = m_entries.back();
        m_cost -= GetCacheCost(oldest.Text);
        m_index.erase({oldest.Text, oldest.Style});
        m_entries.pop_back();
    }
    return label;
}

}  // namespace rostrum
