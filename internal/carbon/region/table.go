package region

// table lists the regions. Each code is Electricity Maps' name for the zone.
//
// WattTime's regions are finer than these, so only the one that every account has
// is mapped. The others are named by the user, as watttime:NAME.
var table = []Region{
	{Code: "GB", Name: "Great Britain", UK: "national", aliases: "UK", timeZones: "Europe/London GB"},

	{Code: "AT", Name: "Austria", ENTSOE: "10YAT-APG------L", timeZones: "Europe/Vienna"},
	{Code: "BE", Name: "Belgium", ENTSOE: "10YBE----------2", timeZones: "Europe/Brussels"},
	{Code: "CH", Name: "Switzerland", ENTSOE: "10YCH-SWISSGRIDZ", timeZones: "Europe/Zurich"},
	{Code: "CZ", Name: "Czechia", ENTSOE: "10YCZ-CEPS-----N", timeZones: "Europe/Prague"},
	{Code: "DE", Name: "Germany", ENTSOE: "10Y1001A1001A83F", timeZones: "Europe/Berlin Europe/Busingen"},
	{Code: "DK-DK1", Name: "West Denmark", ENTSOE: "10YDK-1--------W", aliases: "DK1"},
	{Code: "ES", Name: "Spain", ENTSOE: "10YES-REE------0", timeZones: "Europe/Madrid"},
	{Code: "FI", Name: "Finland", ENTSOE: "10YFI-1--------U", timeZones: "Europe/Helsinki"},
	{Code: "FR", Name: "France", ENTSOE: "10YFR-RTE------C", timeZones: "Europe/Paris"},
	{Code: "IE", Name: "Ireland", ENTSOE: "10YIE-1001A00010", timeZones: "Europe/Dublin"},
	{Code: "IT", Name: "Italy", ENTSOE: "10YIT-GRTN-----B", timeZones: "Europe/Rome"},
	{Code: "IT-NO", Name: "North Italy", ENTSOE: "10Y1001A1001A73I"},
	{Code: "LU", Name: "Luxembourg", ENTSOE: "10YLU-CEGEDEL-NQ", timeZones: "Europe/Luxembourg"},
	{Code: "NL", Name: "Netherlands", timeZones: "Europe/Amsterdam", Caveat: "ENTSO-E is not used, since it misses almost all Dutch solar power, and so the cleanest hours."},
	{Code: "NO-NO1", Name: "Southeast Norway", ENTSOE: "10YNO-1--------2", aliases: "NO1"},
	{Code: "PL", Name: "Poland", ENTSOE: "10YPL-AREA-----S", timeZones: "Europe/Warsaw"},
	{Code: "PT", Name: "Portugal", ENTSOE: "10YPT-REN------W", timeZones: "Europe/Lisbon"},
	{Code: "SE-SE3", Name: "South Central Sweden", ENTSOE: "10Y1001A1001A46L", aliases: "SE3", timeZones: "Europe/Stockholm"},

	{Code: "CA-ON", Name: "Ontario", timeZones: "America/Toronto"},
	{Code: "US-CAL-CISO", Name: "California", WattTime: "CAISO_NORTH", EIA: "CISO", aliases: "CAISO CISO CAISO-NORTH", timeZones: "America/Los_Angeles US/Pacific"},
	{Code: "US-CAR-DUK", Name: "Duke Energy Carolinas", EIA: "DUK"},
	{Code: "US-FLA-FPL", Name: "Florida Power and Light", EIA: "FPL", aliases: "FPL"},
	{Code: "US-MIDA-PJM", Name: "US Mid-Atlantic", EIA: "PJM", aliases: "PJM", timeZones: "America/New_York US/Eastern"},
	{Code: "US-MIDW-MISO", Name: "US Midcontinent", EIA: "MISO", aliases: "MISO", timeZones: "America/Detroit"},
	{Code: "US-NE-ISNE", Name: "New England", EIA: "ISNE", aliases: "ISNE ISO-NE"},
	{Code: "US-NW-BPAT", Name: "Bonneville Power", EIA: "BPAT", aliases: "BPAT"},
	{Code: "US-NW-PGE", Name: "Portland General Electric", EIA: "PGE"},
	{Code: "US-NY-NYIS", Name: "New York", EIA: "NYIS", aliases: "NYIS NYISO"},
	{Code: "US-TEX-ERCO", Name: "Texas", EIA: "ERCO", aliases: "ERCO ERCOT"},

	{Code: "AE", Name: "United Arab Emirates", timeZones: "Asia/Dubai"},
	{Code: "AU-NSW", Name: "New South Wales", timeZones: "Australia/Sydney"},
	{Code: "IN-WE", Name: "Western India"},
	{Code: "JP-TK", Name: "Tokyo", timeZones: "Asia/Tokyo"},
	{Code: "KR", Name: "South Korea", timeZones: "Asia/Seoul"},
	{Code: "NZ", Name: "New Zealand", timeZones: "Pacific/Auckland"},
	{Code: "SG", Name: "Singapore", timeZones: "Asia/Singapore"},
	{Code: "ZA", Name: "South Africa", timeZones: "Africa/Johannesburg"},
}
