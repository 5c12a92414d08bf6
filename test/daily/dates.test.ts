import { expect, test } from "vitest";
import { streakOf } from "../../src/daily/almanac.js";
import { ENGLISH } from "../../src/language/words.js";
import { addDays, nextMidnight, todayIn } from "../../src/site/dates.js";

test.each([
  ["Europe/London", "2027-01-04T23:59:59Z", "2027-01-04", "2027-01-05T00:00Z"],
  ["Europe/London", "2027-06-30T23:00:00Z", "2027-07-01", "2027-07-01T23:00Z"],
  // Days of 23 and of 25 hours.
  ["Europe/London", "2027-03-28T00:00:00Z", "2027-03-28", "2027-03-28T23:00Z"],
  ["Europe/London", "2027-10-30T23:00:00Z", "2027-10-31", "2027-11-01T00:00Z"],
  // Summer time begins at midnight, so the next day has no 00:00.
  ["America/Santiago", "2024-09-07T12:00:00Z", "2024-09-07", "2024-09-08T04:00Z"],
  ["Pacific/Kiritimati", "2027-12-31T10:00:00Z", "2028-01-01", "2028-01-01T10:00Z"],
  ["Pacific/Pago_Pago", "2028-03-01T10:59:00Z", "2028-02-29", "2028-03-01T11:00Z"],
  ["Asia/Kathmandu", "2027-01-04T18:14:00Z", "2027-01-04", "2027-01-04T18:15Z"],
])("in %s, %s is on %s, which ends at %s", (zone, moment, date, end) => {
  expect([todayIn(zone, new Date(moment)), nextMidnight(zone, new Date(moment))]).toEqual([date, Date.parse(end)]);
});

test("days are counted and named as the system's own calendar does", () => {
  const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
  for (let days = 0; days < 800; days += 5) {
    expect(ENGLISH.date(addDays("2027-01-01", days), "day")).toBe(
      format.format(Date.UTC(2027, 0, 1 + days)).replace(",", ""),
    );
  }
});

test.each([
  ["sss", 3],
  ["ssn", 2],
  ["ssb", 2],
  ["snn", 0],
  ["sbss", 2],
  ["n", 0],
])("solved, begun and new days %s are a streak of %i", (days, streak) => {
  const series = { days: [...days].map((state, place) => [addDays("2027-01-04", 2 * place), "easy", state]) };
  expect(streakOf(series, (state) => ({ s: "solved", b: "started", n: "new" })[state])).toBe(streak);
});
