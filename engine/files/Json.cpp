#include "files/Json.h"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/Fail.h"

namespace rostrum {
namespace {

/// Each level of things within things, such as a map's groups, is an array and an object.
constexpr std::size_t MaxJsonNesting = 100;
constexpr std::size_t MaxJsonDepth = 2 * MaxJsonNesting + 16;

using Locate = std::function<std::string(std::ptrdiff_t)>;

/// Lets the parser read from memory, and tells how far it has come.
class JsonCursor : public std::streambuf {
public:
    explicit JsonCursor(std::string& bytes) { setg(bytes.data(), bytes.data(), bytes.data() + bytes.size()); }
    [[nodiscard]] std::ptrdiff_t GetOffset() const { return gptr() - eback(); }
};

class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonTreeBuilder(const JsonCursor& cursor, const Locate& locate, std::string_view editor)
        : m_cursor(cursor), m_locate(locate), m_editor(editor) {}

    [[nodiscard]] JsonValue TakeRoot() { return std::move(m_open[0].Items[0]); }

    bool null() override { return Add(Type::Null, ""); }
    bool boolean(bool value) override { return Add(Type::Bool, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return AddWhole(fmt::format_int(value)); }
    bool number_unsigned(number_unsigned_t value) override { return AddWhole(fmt::format_int(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return Add(Type::Number, fmt::format("{}", value));
    }
    bool string(string_t& value) override { return Add(Type::Text, value); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool key(string_t& name) override {
        m_key = name;
        return true;
    }
    bool start_object(std::size_t /*count*/) override { return Open(Type::Object); }
    bool start_array(std::size_t /*count*/) override { return Open(Type::Array); }
    bool end_object() override { return Close(); }
    bool end_array() override { return Close(); }

    bool parse_error(std::size_t /*position*/, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override {
        Fail("{}: the JSON is cut short or damaged at \"{}\"; save it again in {}", m_locate(m_cursor.GetOffset()),
             token.substr(token.size() - std::min<std::size_t>(token.size(), 20)), m_editor);
    }

private:
    using Type = JsonValue::Type;

    bool AddWhole(const fmt::format_int& digits) { return Add(Type::Number, {digits.data(), digits.size()}); }

    bool Add(Type kind, std::string_view text) {
        JsonValue& holder = m_open.back();
        if (holder.Kind == Type::Array && holder.Key == std::string_view("data")) {
            holder.Text.append(text).push_back(',');
        } else {
            holder.Items.push_back({kind, std::exchange(m_key, {}), std::string(text)});
        }
        return true;
    }

    bool Open(Type kind) {
        if (m_open.size() > MaxJsonDepth)
            Fail("{}: things are nested more than {} deep; flatten them", m_locate(m_cursor.GetOffset()),
                 MaxJsonNesting);
        m_open.push_back({.Kind = kind, .Key = std::exchange(m_key, {}), .Offset = m_cursor.GetOffset()});
        return true;
    }

    bool Close() {
        m_open[m_open.size() - 2].Items.push_back(std::move(m_open.back()));
        m_open.pop_back();
        return true;
    }

    const JsonCursor& m_cursor;
    const Locate& m_locate;
    std::string_view m_editor;
    std::vector<JsonValue> m_open{JsonValue{}};  ///< The arrays and objects that have begun, after one for the root.
    std::string m_key;
};

}  // namespace

const JsonValue* JsonValue::Find(std::string_view key) const {
    const auto member = std::ranges::find(Items, key, &JsonValue::Key);
    return member != Items.end() ? &*member : nullptr;
}

const char* JsonValue::GetText(std::string_view key) const {
    const JsonValue* member = Find(key);
    return member != nullptr ? member->Text.c_str() : "";
}

JsonValue ParseJson(std::string& bytes, const Locate& locate, std::string_view editor) {
    JsonCursor cursor(bytes);
    std::istream stream(&cursor);
    JsonTreeBuilder builder(cursor, locate, editor);
    nlohmann::json::sax_parse(stream, &builder);
    return builder.TakeRoot();
}

}  // namespace rostrum
