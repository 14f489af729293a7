//! From a [`Database`] to the bytes of a file.

use std::collections::HashSet;

use crate::database::{
    ATTRIBUTE_RESOURCES, Contents, Database, Error, FIXED_DATE, HEADER_SIZE, MAX_ITEM_SIZE,
    MAX_NAME_LENGTH, RECORD_ENTRY_SIZE, RESOURCE_ENTRY_SIZE,
};

/// Palm's own tools leave this between the table of contents and the data.
const GAP: [u8; 2] = [0; 2];

impl Database {
    /// Writes a `.prc` or `.pdb` file, or says why a device would refuse it.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.check()?;
        let (items, entry_size, kind_attribute): (Vec<&[u8]>, _, _) = match &self.contents {
            Contents::Resources(resources) => (
                resources
                    .iter()
                    .map(|resource| &resource.data[..])
                    .collect(),
                RESOURCE_ENTRY_SIZE,
                ATTRIBUTE_RESOURCES,
            ),
            Contents::Records(records) => (
                records.iter().map(Vec::as_slice).collect(),
                RECORD_ENTRY_SIZE,
                0,
            ),
        };
        let count = u16::try_from(items.len()).map_err(|_| Error::TooManyItems(items.len()))?;

        let mut file = self.name.clone().into_bytes();
        file.resize(MAX_NAME_LENGTH + 1, 0);
        file.extend((self.attributes | kind_attribute).to_be_bytes());
        file.extend(self.version.to_be_bytes());
        file.extend(FIXED_DATE.to_be_bytes().repeat(2)); // created, modified
        file.extend([0; 16]); // backed up, change count, app info, sort info
        file.extend(self.kind);
        file.extend(self.creator);
        file.extend([0; 8]); // unique id seed, next table
        file.extend(count.to_be_bytes());

        let mut offset = (HEADER_SIZE + items.len() * entry_size + GAP.len()) as u32;
        for (index, item) in items.iter().enumerate() {
            if let Some(resource) = self.resources().get(index) {
                file.extend(resource.kind);
                file.extend(resource.id.to_be_bytes());
                file.extend(offset.to_be_bytes());
            } else {
                let unique_id = index as u32 + 1;
                file.extend(offset.to_be_bytes());
                file.extend(unique_id.to_be_bytes());
            }
            offset += item.len() as u32;
        }
        file.extend(GAP);
        file.extend(items.concat());
        Ok(file)
    }

    fn check(&self) -> Result<(), Error> {
        check_name(&self.name)?;
        let mut seen = HashSet::new();
        for resource in self.resources() {
            check_size(&resource.data, || resource.describe())?;
            if !seen.insert((resource.kind, resource.id)) {
                return Err(Error::Duplicate(resource.describe()));
            }
        }
        for (index, record) in self.records().iter().enumerate() {
            check_size(record, || format!("record {index}"))?;
        }
        Ok(())
    }
}

/// Checks that a device would accept `name` for a database.
pub fn check_name(name: &str) -> Result<(), Error> {
    let printable = name.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if printable && (1..=MAX_NAME_LENGTH).contains(&name.len()) {
        Ok(())
    } else {
        Err(Error::Name(name.to_owned()))
    }
}

fn check_size(data: &[u8], describe: impl Fn() -> String) -> Result<(), Error> {
    if (1..=MAX_ITEM_SIZE).contains(&data.len()) {
        Ok(())
    } else {
        Err(Error::ItemSize {
            item: describe(),
            size: data.len(),
        })
    }
}
