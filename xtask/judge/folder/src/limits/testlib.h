// Takes the place of testlib.h, so that a validator runs backwards: `inf.readInt(1, 100)` chooses a
// number and prints it. It has only testlib's documented calls, and none of testlib's code.
//
// Each mention of `inf` in the validator is a *site*. Standard input has a rule for each site, as
// `recipe.rs` writes them, and then perhaps a text to read in place of choosing. Standard error gets a
// report, which `backwards.rs` reads. The exit status is 0 however the input has fared.
#pragma once

// Validators count on testlib to include these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <csignal>

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "regex.h"
#include "choose.h"

namespace backwards {

static Site sites[MOST_SITES];
static int sites_seen;
static std::string output;

// The settings that start a recipe.
static Int most_bytes, rounds, end_site;
static bool is_lenient;

// An example that is traced from its start, or a last line that is read once `rounds` have been made.
static std::string given;
static size_t cursor;
static bool is_reading, is_tracing;

static Int values_read, checks_passed, eof_calls;
static bool has_cases;

[[noreturn]] static void finish(const char *ending) {
    std::fwrite(output.data(), 1, output.size(), stdout);
    std::fprintf(stderr, "\nend %s %lld %lld %lld %d\n", ending, values_read, checks_passed, eof_calls, has_cases);
    for (int id = 0; id < MOST_SITES; id++) {
        const Site &site = sites[id];
        if (site.order < 0) continue;
        std::fprintf(stderr, "site %d %d %d %d %d %lld %lld %lld %lld %lld %lld %lld %s\n", id, site.order,
                     site.source_line, site.is_text, site.is_free_text, site.reads, site.elements, site.longest_run,
                     site.lowest_bound, site.highest_bound, site.highest, site.last_read, site.name.c_str());
    }
    std::fflush(nullptr);
    std::_Exit(0);
}

static void check(bool holds) {
    if (holds) checks_passed++;
    else if (!is_lenient) finish("refused");
}

static void print(char c) {
    if (is_reading && (cursor == given.size() || given[cursor++] != c)) finish("refused");
    if (!is_tracing) output += c;
    lines += c == '\n';
}

static void print(const std::string &word) {
    if (!is_tracing) output += word;
    if (!is_tracing && (Int)output.size() > most_bytes) finish("large");
}

// The next word of the given text, or the rest of its line.
static std::string take(const char *ends) {
    size_t start = cursor;
    cursor = std::min(given.find_first_of(ends, start), given.size());
    return given.substr(start, cursor - start);
}

// What follows a count starts afresh, as the vertices of the next graph do.
static void restart_after(int order) {
    for (Site &site : sites)
        if (site.order > order) site.restart();
}

static void load() {
    auto number = [] {
        Int value = 0;
        if (std::scanf("%lld", &value) != 1) std::abort();
        return value;
    };
    auto text = [&] {
        std::string text(number(), ' ');
        std::getchar();
        if (std::fread(&text[0], 1, text.size(), stdin) != text.size()) std::abort();
        return text;
    };
    seed = number(), most_bytes = number(), is_lenient = number(), is_tracing = number();
    rounds = number(), end_site = number(), given = text();
    is_reading = is_tracing;
    for (Int left = number(); left--;) {
        Site &site = sites[number()];
        site.pattern = Pattern(number()), site.length_pattern = Pattern(number());
        site.floor = number(), site.ceiling = number(), site.stride = number();
        site.run_length = number(), site.is_size = number();
        site.alphabet = text();
        for (Int left = number(); left--;) site.words.push_back(text());
        for (Int left = number(); left--;) site.singles.push_back(text());
        for (Int left = number(); left--;) {
            Relation relation = Relation(number());
            Site &other = sites[number()];
            site.relations.push_back({relation, &other});
            other.leaves_room_above |= relation == Above;
            other.leaves_room_below |= relation == Below;
        }
    }
}

inline const char *name_of() { return ""; }
template <class... More> const char *name_of(const char *name, const More &...) { return name; }
template <class... More> const char *name_of(const std::string &name, const More &...) { return name.c_str(); }

}  // namespace backwards

class InStream {
    using Int = backwards::Int;
    using Site = backwards::Site;

    int id = 0, source_line = 0;

    Site &start_read(const char *name) {
        using namespace backwards;
        Site &site = sites[id];
        if (site.order < 0) site.order = sites_seen++, site.salt = id, site.source_line = source_line, site.name = name;
        if (id == end_site && site.reads == rounds) is_reading = true;
        return site;
    }

    // `value` is the number that was read, or the length of the text.
    void end_read(Site &site, const std::string &word, Int value, Int low, Int high) {
        using namespace backwards;
        // A trace of a large example is not read, so it is cut short.
        if (is_tracing && (Int)output.size() < most_bytes)
            output += std::to_string(id) + ' ' + std::to_string(lines) + ' ' + std::to_string(value) + ' ' + word + '\n';
        print(word);
        if (value < low || value > high) finish("refused");
        site.record(value, low, high, ++values_read);
        if (site.is_size && !site.is_text) restart_after(site.order);
    }

    Int number(Int low, Int high, const char *name) {
        Site &site = start_read(name);
        if (low > high) backwards::finish("refused");
        Int value = backwards::is_reading ? std::atoll(backwards::take(" \n").c_str()) : site.number(low, high);
        end_read(site, std::to_string(value), value, low, high);
        return value;
    }

    std::string text(const std::string &regex, const char *ends, const char *name) {
        Site &site = start_read(name);
        if (regex != site.regex.source) site.regex = backwards::Regex(regex);
        site.is_text = true;
        site.is_free_text = site.regex.is_free;
        std::string word = backwards::is_reading ? backwards::take(ends) : site.text(backwards::most_bytes + 1);
        if (word.find_first_of(ends) != word.npos) backwards::finish("refused");
        end_read(site, word, word.size(), site.regex.shortest, site.regex.longest);
        return word;
    }

    // In `readInts(2, 1, n)` each value has a meaning of its own, as the ends of an edge do, and so a site.
    template <class Read> auto several(bool is_constant, Int count, Read read) -> std::vector<decltype(read())> {
        std::vector<decltype(read())> all;
        for (Int index = 0; index < count; index++) {
            if (index > 0) readSpace(), id += is_constant && count <= backwards::SITES_PER_MENTION;
            all.push_back(read());
        }
        return all;
    }

public:
    InStream &at(int mention, int line) {
        using namespace backwards;
        id = std::min(mention * SITES_PER_MENTION, MOST_SITES - SITES_PER_MENTION), source_line = line;
        return *this;
    }

    template <class... Name> int readInt(int low, int high, const Name &...name) {
        return number(low, high, backwards::name_of(name...));
    }
    template <class... Name> Int readLong(Int low, Int high, const Name &...name) {
        return number(low, high, backwards::name_of(name...));
    }
    template <class... Name> uint64_t readUnsignedLong(uint64_t low, uint64_t high, const Name &...name) {
        return number(low, std::min<uint64_t>(high, LLONG_MAX), backwards::name_of(name...));
    }
    template <class... Name> std::vector<int> readInts(bool is_constant, int count, int low, int high, const Name &...name) {
        return several(is_constant, count, [&] { return readInt(low, high, name...); });
    }
    template <class... Name> std::vector<Int> readLongs(bool is_constant, int count, Int low, Int high, const Name &...name) {
        return several(is_constant, count, [&] { return readLong(low, high, name...); });
    }

    template <class... Name> std::string readToken(const std::string &regex = "[^]+", const Name &...name) {
        return text(regex, " \n", backwards::name_of(name...));
    }
    template <class... Name> std::string readLine(const std::string &regex = "[^]*", const Name &...name) {
        std::string line = text(regex, "\n", backwards::name_of(name...));
        readEoln();
        return line;
    }
    template <class... Any> std::string readWord(const Any &...any) { return readToken(any...); }
    template <class... Any> std::string readString(const Any &...any) { return readLine(any...); }
    template <class... Any> std::vector<std::string> readTokens(int count, const Any &...any) {
        return several(false, count, [&] { return readToken(any...); });
    }

    // With no bounds, or with no word on its digits, a number is taken from the examples.
    int readInt() { return readLong(); }
    Int readLong() { return std::atoll(readToken().c_str()); }
    double readDouble() { return std::atof(readToken().c_str()); }
    template <class... Any> double readDouble(double low, double high, const Any &...) {
        double value = readDouble();
        backwards::check(low <= value && value <= high);
        return value;
    }
    template <class... Any> double readReal(const Any &...any) { return readDouble(any...); }
    template <class... Any> double readStrictDouble(const Any &...any) { return readDouble(any...); }

    char readChar(char c) { return backwards::print(c), c; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {
        if (backwards::is_reading && backwards::cursor < backwards::given.size()) backwards::finish("refused");
        // A lenient run only measures, and the checks that follow may not end on an illegal input.
        if (backwards::is_lenient) backwards::finish("accepted");
    }
    bool eof() {
        using namespace backwards;
        eof_calls++;
        return is_reading ? cursor == given.size() : eof_calls > rounds;
    }
    bool seekEof() { return eof(); }
    void skipBlanks() {}
};

namespace backwards {
static InStream input;
}

#define inf (::backwards::input.at(__COUNTER__, __LINE__))
#define readInts(count, ...) readInts(__builtin_constant_p(count), count, __VA_ARGS__)
#define readLongs(count, ...) readLongs(__builtin_constant_p(count), count, __VA_ARGS__)
#define ensure(condition) ::backwards::check(bool(condition))
#define ensuref(condition, ...) ensure(condition)
#define quitf(...) ::backwards::finish("refused")

inline void registerValidation(int = 0, char ** = nullptr) {
    backwards::load();
    std::atexit([] { backwards::finish("accepted"); });
    // Past a check that has failed, a validator may well crash. What it has read by then is still a measure.
    for (int crash : {SIGSEGV, SIGFPE, SIGABRT})
        std::signal(crash, [](int) { backwards::finish(backwards::is_lenient ? "accepted" : "refused"); });
}

inline void setTestCase(int) {
    backwards::has_cases = true;
    backwards::restart_after(-1);
}

inline void unsetTestCase() {}

inline std::string format(const char *layout, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, layout);
    std::vsnprintf(text, sizeof text, layout, arguments);
    va_end(arguments);
    return text;
}

template <class T> std::string toString(const T &value) { return std::to_string(value); }
template <class T> std::string vtos(const T &value) { return std::to_string(value); }
inline std::string compress(const std::string &text) { return text; }

// Only the real validator matches a text against a pattern of its own, and so has the last word.
struct pattern : std::string {
    pattern(const std::string &regex) : std::string(regex) {}
    bool matches(const std::string &) const { return true; }
};
