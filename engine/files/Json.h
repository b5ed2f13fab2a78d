#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rostrum {

/// A JSON value that knows its place in the file, and holds a layer's tiles as one text instead of millions of values.
struct JsonValue {
    enum class Type : std::uint8_t { Null, Bool, Number, Text, Array, Object };

    Type Kind = Type::Null;
    std::string Key = {};  ///< Its name in the object that holds it.
    /// A single value as XML would spell it. For an array named "data", its numbers with commas between.
    std::string Text = {};
    std::vector<JsonValue> Items = {};
    std::ptrdiff_t Offset = 0;

    /// Null if there is no such member.
    [[nodiscard]] const JsonValue* Find(std::string_view key) const;
    /// "" if there is no such member.
    [[nodiscard]] const char* GetText(std::string_view key) const;
};

/// Throws an Error that starts with what `locate` says of a byte, and tells the user to save the file again in
/// `editor`.
[[nodiscard]] JsonValue ParseJson(std::string& bytes, const std::function<std::string(std::ptrdiff_t)>& locate,
                                  std::string_view editor);

}  // namespace rostrum
