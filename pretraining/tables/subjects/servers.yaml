tables: [servers, host inventory, vm_list, infra_hosts, Compute Estate]
rows: [server/servers, host/hosts, box/boxes, node/nodes]
columns:
  host:
    headings: [Hostname, Server, host_name, nodeName, Name]
    values: [web-01, web-02, web-03, db-primary, db-replica, cache-a, cache-b, mail-relay, bastion, build-agent-7, ldap01, nfs-store, kafka-1, kafka-2, proxy-east, proxy-west, zeus, hermes, apollo, backup-vault, log-ingest, api-gw-1, ci-runner, vpn-edge, search-04, dns1, erp-app, jumpbox]
    called: [hostname, name, server name]
    is: ["are called #", "go by #"]
  ip:
    headings: [IP Address, ip, ipv4_addr, primaryIp]
    values: code 10.9.99.19
    called: [ip, ip address, address]
    ask: [what does @ resolve to, what do I ping to reach @, where on the network is @]
    is: ["have the ip #", "answer on #"]
  os:
    headings: [OS, Operating System, os_name, Platform]
    values: [Ubuntu, Debian, Red Hat=RHEL, Windows Server=windows, Rocky Linux, FreeBSD, SUSE, CentOS]
    called: [operating system, os, distro]
    ask: [what does @ boot, which system is @ built on, what flavour is @]
    is: ["run #", "are on #", "boot #"]
    before: true
  env:
    headings: [Environment, env, Stage, ENV_CD]
    values: [Production=prod=live, Staging=preprod, Development=dev, Test=QA, Disaster Recovery=DR]
    called: [environment, env, stage]
    ask: [is @ prod or something else, which tier of deployment is @ in, what landscape is @ part of]
    is: ["are in #", "are used for #"]
    before: true
  dc:
    headings: [Data Center, DC, site_code, Facility]
    values: [Equinix North, Telehouse, Basement Room, Riverside Colo, DC-A, DC-B, Harbour Point]
    called: [data center, dc, facility]
    ask: [where is @ racked, which building houses @, where is @ hosted]
    is: ["are hosted at #", "live in #", "are racked in #"]
    before: true
  country:
    headings: [DC Country, Country, site_country]
    values: country
    called: [country, hosting country]
    ask: [which jurisdiction is @ in, what nation hosts @, where in the world is @]
    is: ["are located in #", "keep their data in #"]
    belongs: dc
  admin:
    headings: [Owner, Sysadmin, primary_contact, Responsible]
    values: person
    called: [owner, admin, primary contact]
    ask: [who looks after @, who do I page first for @, who is responsible for @]
    is: ["are owned by #", "are looked after by #"]
    is_not: [are orphaned, have no owner]
    twin: deputy
    either: ["have # as owner or deputy", "list # as one of their contacts"]
  deputy:
    headings: [Deputy, Secondary Contact, backup_owner, standIn]
    values: person
    called: [deputy, secondary contact, stand-in]
    ask: [who covers @ when the owner is away, who is second in line for @, who's the fallback person for @]
    is: ["have # as deputy", "fall back to #"]
  cores:
    headings: [vCPUs, Cores, cpu_count, NCPU]
    values: number 2 128
    called: [core count, cpus, cores]
    ask: [how many processors does @ have, how much compute has @ got, how many vcpu on @]
    is: ["have ~ cores", "come with ~ cpus"]
    more: ["have more cores than #"]
    less: ["have fewer cpus than #"]
    most: [=have the most cores]
    least: [=have the fewest cpus]
    total: [how many cores do * have between them, how much compute is there across *]
  ram:
    headings: [RAM (GB), Memory, mem_gb, memoryGiB]
    values: number 4 1024 GB
    called: [memory, ram]
    ask: [how much memory is in @, how many gigs of ram does @ have, what's the mem on @]
    is: ["have ~ of memory", "have ~ of ram"]
    more: ["have more memory than #"]
    less: ["have less ram than #"]
    most: [=have the most memory]
    least: [=have the least ram]
    total: [how much memory is allocated to *]
  disk:
    headings: [Disk Used %, disk_pct, Storage Utilisation, FS_USE]
    values: number 3 99 %
    called: [disk usage, storage utilisation]
    ask: [how full is @, how close is @ to filling up, how much of its drive has @ used]
    is: ["are ~ full", "have used ~ of their disk"]
    more: ["are fuller than #"]
    less: ["are emptier than #"]
    most: [fullest, =are closest to running out of space]
    least: [emptiest]
  patched:
    headings: [Last Patched, patch_date, lastUpdate, PATCH_DT]
    values: date 2022 2025
    called: [patch date, last patch]
    ask: [when did @ last get updates, when were security fixes applied to @, how current is @]
    is: ["were last patched ~", "got/get their last updates ~"]
    is_not: [were never patched]
    more: ["were patched more recently than #"]
    less: ["have gone unpatched longer than #"]
    most: [most recently patched]
    least: [most out of date, =have gone longest without patches]
  rebooted:
    headings: [Last Reboot, boot_time, Up Since, lastRestart]
    values: date 2022 2025
    called: [last reboot, restart date]
    ask: [since when has @ been up, when did we last bounce @, when was @ restarted]
    is: ["were last rebooted ~", "were restarted ~"]
    more: ["were restarted later than #"]
    less: ["have been up longer than #"]
    most: [most recently rebooted]
    least: [longest running, =have been up the longest]
  virtual:
    headings: [Virtual, is_vm, "VM?", VIRT]
    values: flag
    called: [virtual flag, vm status]
    ask: [is @ physical or virtual, is @ a vm or real hardware, is @ bare metal or a guest]
    is: [are virtual, are virtualised, run on a hypervisor]
    is_not: [are physical, are bare metal]
    before: [virtual]
  services:
    headings: [Services, running_services, Roles, daemons]
    values: [nginx, Postgres, Redis, Docker, Jenkins, Postfix, Elasticsearch, Active Directory, Grafana]
    many: true
    called: [services, roles, workloads]
    ask: [what runs on @, what does @ serve, what goes down if @ dies]
    is: ["host #", "have # running", "serve #"]
absent:
  - what is the IPv6 address of @
  - when is the next patch window for @
  - what's the CPU load on @
  - how many terabytes of disk does @ have
  - when was @ last backed up
  - what is the email of the owner of @
  - what does @ cost per month
  - which ports are open on @
  - who manufactured @
  - which server draws the most power
  - when does the certificate on @ expire
  - how many outages have we had
questions:
  - "ip {host} | list ip"
  - "seeing odd traffic from {ip}, which box is that | list host"
  - "{host} is down and the owner's on holiday, who's the fallback? | list deputy"
  - "who owns the {env} {services} server | list admin"
  - "how full is the disk on {host} | list disk"
  - "when did {host} last get bounced | list rebooted"
  - "In what country does {host} physically sit? | list country"
  - "what distro is the {services} box in {dc} on | list os"
  - "whats running on {ip} | list services"
  - "power work at {dc} - which {env: prod} hosts are affected | list host"
  - "dump the IPs of all {os} machines | list ip"
  - "servers where {admin either} is primary or secondary | list host"
  - "hosts beginning {host starts} | list host"
  - "Who do I need to warn if we upgrade {services} everywhere? Owners only. | list admin"
  - "{os} or {or os} nodes in {env} | list host"
  - "how many {virtual yes: VMs} we got | count"
  - "{env} host count | count"
  - "for the licence true-up, how many {os: windows} servers are in {country} | count"
  - "how many boxes does {admin} look after | count"
  - "no. of servers patched in {patched month} | count"
  - "How many {env: staging} machines at {dc} run {services}? | count"
  - "count hosts w/ exactly {cores} cores | count"
  - "{deputy} is deputy on how many | count"
  - "disk > {disk >}% | list host"
  - "{env: live} servers last patched before {patched < day} | list host"
  - "need something with at least {ram >=} GB and {cores >=}+ cores, what fits | list host"
  - "which has more memory {host} or {or host} | top host by ram"
  - "how many have been up since before {rebooted < month} | count"
  - "what's in {dc} that isn't {virtual no: virtual} | list host"
  - "boxes with nobody down as {deputy empty: deputy} | list host"
  - "how many non-{env !=: prod} servers run {os} | count"
  - "GDPR question: which hosts are outside {country !=} | list host"
  - "how many of {admin}'s have no {patched empty: patch date} | count"
  - "which server is about to run out of space | top host by disk"
  - "who owns the box that's gone longest without patching | bottom admin by patched"
  - "most common OS in {env} | top os by count"
  - "rank the {top} beefiest by core count | top host by cores"
  - "which DC holds the most RAM in total | top dc by sum ram"
  - "{nth} longest uptime | bottom host by rebooted"
  - "total vcpus, {env}, {dc} | sum cores"
  - "mean disk usage on the {services} hosts | average disk"
  - "how many operating systems are we supporting | distinct os"
  - "smallest amount of ram on any {os} node | min ram"
  - "add up the memory of the {virtual yes: virtual} ones | sum ram"
  - "is {host} {virtual yes: a VM} | yesno"
  - "Are we still running {os} anywhere in {env: production}? | yesno"
  - "anything at {dc} over {disk >}% full, yes or no | yesno"
  - "cores per environment, summed | each env by sum cores"
  - "why is {host} so slow | cannot"
  - "which {os} hosts have the antivirus agent up to date | missing"
