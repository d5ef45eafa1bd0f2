"""The addresses by which a phone on the same network can reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Routers at home and at school mostly give out the first. Containers tend to take 172.16.0.0/12.
_LIKELIEST_FIRST = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"))


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, as its network adapters list them."""
    return for_phones(
        each.ip
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )


def for_phones(addresses: Iterable[str]) -> list[str]:
    """Those that another device could reach, with the likeliest first."""
    parsed = [IPv4Address(each) for each in dict.fromkeys(addresses)]
    reachable = [each for each in parsed if not (each.is_loopback or each.is_link_local)]
    reachable.sort(key=lambda each: [each not in network for network in _LIKELIEST_FIRST])
    return [str(each) for each in reachable]
