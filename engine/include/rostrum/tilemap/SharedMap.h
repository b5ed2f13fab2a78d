#pragma once

#include <map>
#include <memory>

namespace rostrum {

/// A std::map whose copies, once Share has been called, cost nothing until they are changed.
template <class Key, class Value>
class SharedMap {
public:
    using Map = std::map<Key, Value>;
    using value_type = typename Map::value_type;

    SharedMap() = default;
    SharedMap(Map entries) : m_own(std::move(entries)) {}
    SharedMap(std::initializer_list<value_type> entries) : m_own(entries) {}

    /// References into it do not survive the next call that could change it.
    void Share() {
        if (!m_shared) m_shared = std::make_shared<const Map>(std::move(m_own));
    }

    operator const Map&() const { return Read(); }
    [[nodiscard]] bool empty() const { return Read().empty(); }
    [[nodiscard]] std::size_t size() const { return Read().size(); }
    [[nodiscard]] bool contains(const Key& key) const { return Read().contains(key); }
    [[nodiscard]] std::size_t count(const Key& key) const { return Read().count(key); }
    [[nodiscard]] const Value& at(const Key& key) const { return Read().at(key); }
    [[nodiscard]] auto find(const Key& key) const { return Read().find(key); }
    [[nodiscard]] auto lower_bound(const Key& key) const { return Read().lower_bound(key); }
    [[nodiscard]] auto begin() const { return Read().begin(); }
    [[nodiscard]] auto end() const { return Read().end(); }
    [[nodiscard]] auto rbegin() const { return Read().rbegin(); }
    [[nodiscard]] auto rend() const { return Read().rend(); }

    /// The map itself, for any other change. It is copied first if it is shared.
    Map& Edit() {
        if (m_shared) m_own = *m_shared;
        m_shared = nullptr;
        return m_own;
    }
    Value& operator[](const Key& key) { return Edit()[key]; }
    [[nodiscard]] Value& at(const Key& key) { return Edit().at(key); }
    [[nodiscard]] auto find(const Key& key) { return Edit().find(key); }
    [[nodiscard]] auto lower_bound(const Key& key) { return Edit().lower_bound(key); }
    [[nodiscard]] auto begin() { return Edit().begin(); }
    [[nodiscard]] auto end() { return Edit().end(); }
    [[nodiscard]] auto rbegin() { return Edit().rbegin(); }
    [[nodiscard]] auto rend() { return Edit().rend(); }
    auto insert(value_type entry) { return Edit().insert(std::move(entry)); }
    auto emplace(const Key& key, Value value) { return Edit().emplace(key, std::move(value)); }
    auto try_emplace(const Key& key, Value value = {}) { return Edit().try_emplace(key, std::move(value)); }
    auto insert_or_assign(const Key& key, Value value) { return Edit().insert_or_assign(key, std::move(value)); }
    auto erase(const Key& key) { return Edit().erase(key); }
    auto erase(typename Map::iterator entry) { return Edit().erase(entry); }
    void clear() { *this = {}; }

private:
    [[nodiscard]] const Map& Read() const { return m_shared ? *m_shared : m_own; }

    Map m_own;
    std::shared_ptr<const Map> m_shared;
};

}  // namespace rostrum
