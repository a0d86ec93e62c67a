tables: [it_assets, hardware inventory, CMDB export, Asset Register, devices]
rows: [asset/assets, device/devices, machine/machines, item/items]
columns:
  tag:
    headings: [Asset Tag, asset_no, Tag, CI_ID, inventoryNumber]
    values: code AB99999
    called: [asset tag, tag, inventory number]
    is: ["are tagged #", "carry the label #"]
  serial:
    headings: [Serial Number, S/N, serial_no, SERNR]
    values: code 9AB99C99D
    called: [serial number, serial, s/n]
    ask: [what number did the factory stamp on @, what's the sn of @, what serial do I quote for @]
    is: ["have the serial #", "carry serial number #"]
  kind:
    headings: [Type, Category, device_type, assetClass]
    values: [Laptop=notebook, Desktop=PC, Monitor=screen, Tablet, Smartphone=phone=mobile, Printer, Docking Station=dock, Projector]
    called: [type, category, device type]
    ask: [what sort of thing is @, what kind of kit is @, what is @ exactly]
    is: ["are a #", "are classed as #"]
    before: true
  make:
    headings: [Manufacturer, Make, Brand, mfr, OEM]
    values: [Dell, Lenovo, HP, Apple, Samsung, Asus, Microsoft, Acer, Fujitsu]
    called: [manufacturer, make, brand]
    ask: [who makes @, who built @, whose logo is on @]
    is: ["are made by #", "were built by #"]
    before: true
  supplier:
    headings: [Supplier, Reseller, purchased_from, vendorName]
    values: company
    called: [supplier, reseller, vendor]
    ask: [where did we buy @, who sold us @, who did we order @ from]
    is: ["were bought from #", "were supplied by #"]
  user:
    headings: [Assigned To, User, custodian, primaryUser, Checked Out To]
    values: person
    called: [user, holder, custodian]
    ask: [who has @, who is using @, whose is @, who did we give @ to]
    is: ["are issued to #", "are used by #", "are checked out to #"]
    is_not: [are unassigned, are issued to nobody]
  dept:
    headings: [Department, user_dept, Cost Centre, BU]
    values: [Finance, Sales, Design, Research and Development=R&D, Warehouse, Reception, People Team=HR, Legal]
    called: [department, cost centre, team]
    ask: [which team uses @, who gets charged for @, what part of the business has @]
    is: ["are used in #", "are charged to #"]
    before: true
    belongs: user
  status:
    headings: [Status, Lifecycle, install_status, State]
    values: [In Use=deployed, In Stock=spare, In Repair, Lost=missing, Retired=decommissioned, On Order]
    called: [status, lifecycle stage]
    ask: [what became of @, what's the situation with @, what state is @ in]
    is: ["are #", "are recorded as #"]
  bought:
    headings: [Purchase Date, Acquired, purchased_on, PO_DT]
    values: date 2016 2025
    called: [purchase date, acquisition date]
    ask: [when did we get @, when was @ bought, since when have we owned @]
    is: ["were bought ~", "were acquired ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, most recently bought]
    least: [oldest]
  warranty:
    headings: [Warranty End, warranty_expiry, Covered Until, WTY_EXP]
    values: date 2020 2029
    called: [warranty end, warranty expiry]
    ask: [until when is @ covered, when does the guarantee on @ run out, when does cover stop for @]
    is: ["go out of warranty ~", "lose cover ~"]
    more: ["are covered longer than #"]
    less: ["lose cover sooner than #"]
    most: [=stay covered the longest]
    least: [=go out of warranty first]
  cost:
    headings: [Purchase Price, Cost (£), orig_cost, acquisitionCost]
    values: number 80 3200 £
    called: [purchase price, cost, original cost]
    ask: [what did we pay for @, how much was @ new, what did @ set us back]
    is: ["cost ~", "were bought for ~"]
    more: ["were dearer than #"]
    less: ["were cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [what did we spend on *, how much did * cost to buy]
  book:
    headings: [Book Value, NBV, current_value, Depreciated Value]
    values: number 0 1900 £
    called: [book value, current value, NBV]
    ask: [what is @ worth now, what's left on the books for @, how much is @ after depreciation]
    is: ["are worth ~", "stand at ~ on the books"]
    more: ["are worth more than #"]
    less: ["are worth less than #"]
    most: [most valuable]
    least: [least valuable]
    total: [what are * worth altogether, how much do we carry on the books for *]
  encrypted:
    headings: [Encrypted, disk_encrypted, BitLocker, ENC]
    values: flag
    called: [encryption status, encryption]
    ask: [is the disk of @ locked down or not, is encryption on or off for @, what's the bitlocker state of @]
    is: [are encrypted, have encryption on]
    is_not: [are unencrypted, have encryption off]
    before: [encrypted]
  software:
    headings: [Installed Software, apps, sw_list, Applications]
    values: [Office, Photoshop, AutoCAD, Slack, Zoom, Visual Studio, Tableau, Sage Accounts, VPN Client]
    many: true
    called: [software, apps, applications]
    ask: [what's installed on @, which programs does @ have, what is loaded on @]
    is: ["have # installed", "run #"]
absent:
  - who had @ before its current user
  - what did @ cost in dollars
  - when was @ last audited
  - what's the supplier's phone number for @
  - what is the insured value of @
  - when is @ scheduled for replacement
  - how much RAM does @ have
  - what is the MAC address of @
  - which floor is @ on
  - which device is the heaviest
  - what colour is @
  - how many are on Windows
questions:
  - "found {tag} in a meeting room, whose is it | list user"
  - "serial of {user}'s {kind} | list serial"
  - "Support wants to know when cover ends on s/n {serial}. | list warranty"
  - "what brand {kind: laptop} does {user} have | list make"
  - "{tag} - bought when? | list bought"
  - "where'd we order {tag} from | list supplier"
  - "after depreciation what's {tag} worth | list book"
  - "asset tag for serial {serial} | list tag"
  - "tell me which programs are on {tag} | list software"
  - "{user} is leaving, what kit do we need back? tags please | list tag"
  - "any {status: spare} {kind: monitors}? give me the tags | list tag"
  - "who's got {software} on their machine | list user"
  - "serials for all {make} gear in {dept} | list serial"
  - "warranties running out in {warranty month} | list tag"
  - "Print the tags of whatever is {status: lost} or {or status: in repair}. | list tag"
  - "qty {kind} {status} | count"
  - "How many {make} {kind: laptops} do we own? | count"
  - "licence check: installs of {software} | count"
  - "how many devices did we buy off {supplier} in {bought year} | count"
  - "{dept} has how many bits of kit | count"
  - "number of {encrypted yes: encrypted} {kind: tablets} | count"
  - "how many things is {user} holding | count"
  - "need a tally of {status: retired} assets for the recycler | count"
  - "{kind: desktops} bought before {bought < year} and still {status: in use} | list tag"
  - "what did we buy for more than £{cost >} | list tag"
  - "book value < {book <}, how many | count"
  - "Is {tag} or {or tag} the newer machine? | top tag by bought"
  - "how many lose warranty between {warranty >= month} and {warranty <= month} | count"
  - "security audit tomorrow, whose {kind: laptops} are not {encrypted no: encrypted} | list user"
  - "assets w/o a {user empty: user} | list tag"
  - "how many {kind: phones} aren't {make !=} | count"
  - "tags where the {serial empty: serial} was left blank | list tag"
  - "total spend on everything apart from {kind !=: printers} | sum cost"
  - "who is stuck with the oldest {kind} | bottom user by bought"
  - "what make do we have most of | top make by count"
  - "which reseller got the most money from us | top supplier by sum cost"
  - "the {top} priciest purchases of {bought year} | top tag by cost"
  - "whose warranty goes first in {dept} | bottom user by warranty"
  - "department with the fewest devices | bottom dept by count"
  - "finance is asking for the total NBV of {status} assets | sum book"
  - "what do we normally pay for a {make} {kind}, on average | average cost"
  - "lowest price we ever paid for a {kind} | min cost"
  - "how many different suppliers have we used | distinct supplier"
  - "date of our last purchase from {supplier} | max bought"
  - "does {user} already have a {kind} | yesno"
  - "is {software} on {tag} | yesno"
  - "got any {make} stuff {status: in stock}? | yesno"
  - "what fraction of the estate is {encrypted yes: encrypted} | share"
  - "price gap between {tag} and {or tag} when new | difference cost"
  - "screen size of {tag} | missing"
