#include <rostrum/platform/CommandLine.h>

#include <algorithm>
#include <cmath>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "platform/ArgumentNumber.h"

namespace rostrum {
namespace {

/// A finite number from `min` to `max`, as people write one: it may have a plus sign, and blanks around it.
template <class Number>
std::optional<Number> ToNumberBetween(std::string_view text, double min, double max) {
    text = TrimBlanks(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<Number> number = ArgumentToNumber<Number>(text);
    return number && std::isfinite(*number) && *number >= min && *number <= max ? number : std::nullopt;
}

template <class Pair, class Number>
std::optional<Pair> ToPair(std::string_view text, std::string_view separators, double min, double max) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto first = ToNumberBetween<Number>(text.substr(0, middle), min, max);
    const auto second = ToNumberBetween<Number>(text.substr(middle + 1), min, max);
    return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
}

}  // namespace

int OptionValue::AsInteger(int min, int max) const {
    const std::optional<int> number = ToNumberBetween<int>(Text, min, max);
    if (!number) Reject(fmt::format("give a whole number from {} to {}", min, max));
    return *number;
}

double OptionValue::AsNumber(double min, double max) const {
    const std::optional<double> number = ToNumberBetween<double>(Text, min, max);
    if (number) return *number;
    if (std::isinf(min) && std::isinf(max)) Reject("give a number, like -2.5");
    Reject(fmt::format("give a number from {:g} to {:g}", min, max));
}

Vector2D OptionValue::AsPoint() const {
    const auto point = ToPair<Vector2D, double>(Text, ",", -MM::Infinity, MM::Infinity);
    if (!point) Reject("write it like 320,-240.5");
    return *point;
}

Viewport OptionValue::AsSize() const {
    const auto size = ToPair<Viewport, int>(Text, "xX", 1, MaxImageSide);
    if (!size || std::int64_t{size->Width} * size->Height > MaxImagePixels)
        Reject(fmt::format("write it like 1280x720, with from 1 to {} pixels a side and at most {} in all",
                           MaxImageSide, MaxImagePixels));
    return *size;
}

std::string OptionValue::AsPngName() const {
    const std::string extension = ToUtf8(PathFromUtf8(Text).extension());
    const auto isSameLetter = [](char given, char lower) { return given == lower || given == lower - 'a' + 'A'; };
    const bool isPng = std::ranges::equal(extension, std::string_view(".png"), isSameLetter);
    if (Text.empty() || !(isPng || extension.empty())) Reject("only PNG is written, so end the name in .png");
    return std::string(Text);
}

void OptionValue::Reject(std::string_view advice) const { Fail("{} is \"{}\"; {}", Option, Text, advice); }

}  // namespace rostrum
