// The server writes times in UTC. This puts them on the device's own clock.

const style = { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" };

for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}
