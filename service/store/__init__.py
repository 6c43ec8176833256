"""The database: its tables, its transactions and the queries that several parts share."""
