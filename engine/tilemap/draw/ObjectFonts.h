#pragma once

#include <rostrum/text/Font.h>
#include <rostrum/tilemap/MapObject.h>

#include <map>
#include <mutex>
#include <tuple>

namespace rostrum {

/// The fonts of text objects, for one map or for all those of a world. Any number of threads may use it at once.
class ObjectFonts {
public:
    [[nodiscard]] const Font& Get(const ObjectText& text) {
        const std::scoped_lock lock(m_mutex);
        const auto key = std::tie(text.FontFamily, text.Bold, text.Italic);
        if (const auto known = m_fonts.find(key); known != m_fonts.end()) return known->second;
        const Font any = m_fonts.empty() ? Font() : m_fonts.begin()->second;
        return m_fonts.emplace(key, any.WithFamily(text.FontFamily, {text.Bold, text.Italic})).first->second;
    }

private:
    std::mutex m_mutex;
    std::map<std::tuple<std::string, bool, bool>, Font, std::less<>> m_fonts;
};

}  // namespace rostrum
