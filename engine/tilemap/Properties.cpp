#include <rostrum/tilemap/Properties.h>

#include <algorithm>
#include <map>

namespace rostrum {
namespace {

bool ComesBefore(const Property& property, std::string_view name) { return property.Name < name; }

template <class Type>
Type GetOr(const Properties::Value* value, const Type& fallback) {
    const Type* held = std::get_if<Type>(value);
    return held != nullptr ? *held : fallback;
}

}  // namespace

Properties::Properties(std::vector<Property> properties) {
    std::map<std::string_view, Value*> latest;
    for (Property& property : properties) latest[property.Name] = &property.Value;
    for (const auto& [name, value] : latest) m_sorted.push_back({std::string(name), std::move(*value)});
}

void Properties::Set(std::string_view name, Value value) {
    auto place = std::lower_bound(m_sorted.begin(), m_sorted.end(), name, ComesBefore);
    if (place == m_sorted.end() || place->Name != name) place = m_sorted.insert(place, {std::string(name), false});
    place->Value = std::move(value);
}

const Properties::Value* Properties::Find(std::string_view name) const {
    const auto place = std::lower_bound(m_sorted.begin(), m_sorted.end(), name, ComesBefore);
    return place != m_sorted.end() && place->Name == name ? &place->Value : nullptr;
}

bool Properties::GetBool(std::string_view name, bool fallback) const { return GetOr(Find(name), fallback); }

double Properties::GetNumber(std::string_view name, double fallback) const { return GetOr(Find(name), fallback); }

std::string Properties::GetText(std::string_view name, std::string_view fallback) const {
    return GetOr(Find(name), std::string(fallback));
}

Color Properties::GetColor(std::string_view name, Color fallback) const { return GetOr(Find(name), fallback); }

Properties Properties::GetMembers(std::string_view name) const { return GetOr(Find(name), Properties()); }

std::span<const Property> Properties::GetAll() const { return m_sorted; }

}  // namespace rostrum
